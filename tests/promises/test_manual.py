import html
import re

import pytest

from tests.folders import ROOT

PAGES = [*sorted(ROOT.glob("*.md")), *sorted(ROOT.glob("docs/*.md"))]
FOR_PROGRAMMERS = {"architecture.md", "performance.md", "python.md"}
FOR_HOSTS = [page for page in ROOT.glob("docs/*.md") if page.name not in FOR_PROGRAMMERS]
# Labels that the product puts together, each with the source that does so.
COMPOSED = {
    "Add 24 tributes": "Add {counted(len(new), 'tribute')}",
    "All ate": "All {need}",
    "All drank": "All {need}",
    "Lock the death wheel": "Lock the {wheel.kind} wheel",
    "Start Day 1": "Start Day {state.day + 1}",
    "Still to save": "● Still to save",
}


def prose(page):
    return re.sub("```.*?```", "", page.read_text("utf-8"), flags=re.DOTALL)


def anchors(page):
    headings = re.findall("^#+ (.+)", prose(page), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


def leads_somewhere(page, link):
    path, _, anchor = link.partition("#")
    target = page.parent / path if path else page
    return target.exists() and (not anchor or anchor in anchors(target))


@pytest.fixture(scope="module")
def source():
    packages = (
        package
        for folder in ("core", "dashboard", "pages", "data")
        for package in (ROOT / folder).glob("gamemaker*")
    )
    files = (file for package in packages for file in package.rglob("*"))
    ours = (f for f in files if f.suffix in (".py", ".js", ".html") and "vendor" not in f.parts)
    return html.unescape("\n".join(file.read_text("utf-8") for file in ours))


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_every_link_leads_to_a_file_and_a_heading_that_exist(page):
    links = re.findall(r'(?:\]\(|src=")(?!https?:)([^)"]+)', prose(page))
    assert [link for link in links if not leads_somewhere(page, link)] == []


def test_the_readme_lists_every_page():
    readme = prose(ROOT / "README.md")
    assert [
        page.name for page in ROOT.glob("docs/*.md") if f"(docs/{page.name})" not in readme
    ] == []


@pytest.mark.parametrize("page", sorted(FOR_HOSTS), ids=lambda page: page.name)
def test_whatever_is_in_bold_begins_a_label_in_the_product(page, source):
    labels = {" ".join(bold.split()) for bold in re.findall(r"\*\*([^*]+)\*\*", prose(page))}
    written = (COMPOSED.get(label, label) for label in sorted(labels))
    assert [w for w in written if not any(mark + w in source for mark in '"`>')] == []
