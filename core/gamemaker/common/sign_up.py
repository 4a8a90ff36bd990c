"""One applicant, as stored and as exported."""

from dataclasses import dataclass


@dataclass(frozen=True)
class SignUp:
    """Once erased, it has only its id and its fingerprint. See `ApplicantRow` for the fields."""

    id: str
    name: str = ""
    handle: str = ""
    pronouns: str = ""
    district: str = ""
    notes: str = ""
    declined: bool = False
    link: str | None = None
    fingerprint: str = ""
    joined: bool = False
    portrait_id: str = ""


def note(question: str, answer: str) -> str:
    return f"{question}{'' if question.endswith((':', '?')) else ':'} {answer}"
