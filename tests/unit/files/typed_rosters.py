"""Rosters as hosts type and copy them. They are model-written, and so are their readings.

Each is its text, its tributes as "name" or "name=district", and the rows that are asked about.
"""

SIX = "Mara Quill, Teo Banks, Ivy Stroud, Dax Holloway, Nell Okafor, Sol Reyes"
FOUR = "Mara Quill, Teo Banks, Ivy Stroud, Dax Holloway"
PLACED = "Mara Quill=1, Teo Banks=1, Ivy Stroud=2, Dax Holloway=2"

ORDINARY = {
    "an Instagram caption": (
        "🏹 THE 75TH HUNGER GAMES 🏹\n\nD1 ♀ Mara Quill\nD1 ♂ Teo Banks\nD2 ♀ Ivy Stroud\n"
        "D2 ♂ Dax Holloway\n\nMay the odds be ever in your favor!",
        PLACED,
    ),
    "a Discord post": (
        "gamemaker_jo — Today at 7:32 PM\n@everyone\n# The Reaping\n__**District 1**__\n"
        "> Mara Quill (@mq)\n> Teo Banks (@teo.b)\n__**District 2**__\n> Ivy Stroud (@ivyy)\n"
        "> Dax Holloway (@daxx)",
        PLACED,
    ),
    "Discord's own emoji": (
        ":fire: District 1 :fire:\n:female_sign: Mara Quill\n:male_sign: Teo Banks\n\n"
        ":ocean: District 2 :ocean:\n:female_sign: Ivy Stroud\n:male_sign: Dax Holloway",
        PLACED,
    ),
    "fancy letters and rules": (
        "━━━ 𝐃𝐢𝐬𝐭𝐫𝐢𝐜𝐭 𝟏 ━━━\nMara Quill\nTeo Banks\n━━━━━━\n━━━ 𝐃𝐢𝐬𝐭𝐫𝐢𝐜𝐭 𝟐 ━━━\nIvy Stroud\n"  # noqa: RUF001
        "Dax Holloway",
        PLACED,
    ),
    "a wiki's sections": (
        "Tributes[edit | edit source]\nDistrict 1[edit | edit source]\nMara Quill[1]\nTeo Banks\n"
        "District 2[]\nIvy Stroud\nDax Holloway[2]",
        PLACED,
    ),
    "a wiki's source": (
        "== District 1 ==\n* [[Mara Quill]]\n* [[Teo Banks]]\n== District 2 ==\n* [[Ivy Stroud]]\n"
        "* [[Dax Holloway]]",
        PLACED,
    ),
    "a wiki's table": (
        "District\tName\tAge\tWeapon\tPlacing\n1\tMara Quill\t17\tSpear\t3rd\n"
        "Teo Banks\t18\tSword\t5th\n2\tIvy Stroud\t15\tKnives\t1st\nDax Holloway\t16\tAxe\t9th",
        PLACED,
    ),
    "a table with one space between cells": (
        "District Name Age Weapon\n1 Mara Quill 17 Spear\n1 Teo Banks 18 Long sword\n"
        "2 Ivy Stroud 15 Throwing Knives\n2 Dax Holloway 16 Axe",
        PLACED,
    ),
    "small letters throughout": (
        "mara\nteo\nivy stroud\ndax\nnell",
        "mara, teo, ivy stroud, dax, nell",
    ),
    "a phone's capitals": (
        "Mara quill\nTeo banks\nIvy\nDax h",
        "Mara quill, Teo banks, Ivy, Dax h",
    ),
    "usernames": (
        "mossy77\nQuiet Heron\nBlue Jay\ntarn_x",
        "mossy77, Quiet Heron, Blue Jay, tarn_x",
    ),
    "first names among full ones": (
        "Mara Quill\nAlive\nTeo Banks\nIvy Stroud\nHope\nVictor",
        "Mara Quill, Alive, Teo Banks, Ivy Stroud, Hope, Victor",
    ),
    "other scripts": ("李明\nСаша Орлова\nمريم\nMara Quill", "李明, Саша Орлова, مريم, Mara Quill"),  # noqa: RUF001
    "a checklist": (
        "- [x] Mara Quill\n- [ ] Teo Banks\n- [x] Ivy Stroud\n- [ ] Dax Holloway",
        FOUR,
    ),
    "dashes with no space": ("-Mara Quill\n-Teo Banks\n-Ivy Stroud\n-Dax Holloway", FOUR),
    "a cast inside other data": (
        '{"game": {"title": "Ours", "people": [{"Name": "Mara"}, {"Name": "Teo"}]}}',
        "Mara, Teo",
    ),
    "ticks after names": ("Mara Quill ✅\nTeo Banks\nIvy Stroud ✅\nDax Holloway", FOUR),
    "numbered places, some empty": (
        "sign ups!!\n1) Mara Quill\n2) Teo Banks\n3)\n4) Ivy Stroud\n5) open\n6) Dax Holloway\n7)",
        FOUR,
    ),
    "numbered seats": (
        "Tribute 1: Mara Quill\nTribute 2: Teo Banks\nTribute 3: Ivy Stroud\n"
        "Tribute 4: Dax Holloway",
        FOUR,
    ),
    "an empty line after each": (
        "District 1\n\nMara Quill\n\nTeo Banks\n\nDistrict 2\n\nIvy Stroud\n\nDax Holloway",
        PLACED,
    ),
    "both seats on a line": (
        "District 1 - F: Mara Quill, M: Teo Banks\nDistrict 2 - F: Ivy Stroud, M: Dax Holloway",
        PLACED,
    ),
    "all districts on a line": (
        "D1: Mara Quill & Teo Banks | D2: Ivy Stroud & Dax Holloway",
        PLACED,
    ),
    "a remark beside each name": (
        "Mara Quill - archer\nTeo Banks - a baker\nIvy Stroud - very fast\nDax Holloway - smith",
        FOUR,
    ),
    "ages and genders": (
        "DISTRICT ONE\nMara Quill, 17, F\nTeo Banks, 18, M\nDISTRICT TWO\nIvy Stroud, 12, F\n"
        "Dax Holloway, 16, M",
        PLACED,
    ),
    "a filled-in template": (
        "✧ Name: Mara Quill\n✧ Age: 17\n✧ District: 1\n✧ Strengths: archery, climbing\n"
        "✧ Backstory: Born poor, Mara Quill ran. Then: the reaping.\n\n✧ Name: Teo Banks\n"
        "✧ Age: 18\n✧ District: 2\n✧ Strengths: lifting\n✧ Backstory: none",
        "Mara Quill=1, Teo Banks=2",
    ),
    "profiles under districts": (
        "District 1\nMara Quill\nAge: 17\n\nTeo Banks\nAge: 18\n\nDistrict 2\nIvy Stroud\nAge: 15\n"
        "\nDax Holloway\nAge: 16",
        PLACED,
    ),
    "a waiting list": (
        "Mara Quill\nTeo Banks\nIvy Stroud\nDax Holloway\n\nWaitlist:\nNell Okafor\nSol Reyes",
        FOUR,
    ),
    "a waiting list in a sheet": (
        "Name,District\nMara Quill,1\nTeo Banks,1\n,\nWaitlist:,\nNell Okafor,\nSol Reyes,",
        "Mara Quill=1, Teo Banks=1",
    ),
    "a known heading and one like it": (
        "CAREERS\nMara Quill\nTeo Banks\n\nOUTER RING\nIvy Stroud\nDax Holloway",
        FOUR,
    ),
    "a form's replies": (
        "Timestamp,Email Address,What's your tribute's name?,Which district?,Anything else?\n"
        "1/2/2027 10:01,a@example.org,Mara Quill,District 1,\n"
        '1/2/2027 10:05,b@example.org,teo banks,1,"hi, excited!"\n'
        "1/2/2027 11:40,c@example.org,Ivy Stroud,D2,\n1/2/2027 12:00,d@example.org,DAX,two,no",
        "Mara Quill=1, teo banks=1, Ivy Stroud=2, DAX=2",
    ),
    "a sheet with gaps and a total": (
        "Season 3,,\n,,\nDistrict,Tribute,Score\n1,Mara Quill,9\n1,Teo Banks,\n2,Ivy Stroud,7\n"
        "2,Dax Holloway,8\n3,,\n3,,\n,Average,8",
        PLACED,
    ),
    "a tribute called Alive in a sheet": (
        "Name,District,Status\nMara Quill,1,Alive\nAlive,1,Alive",
        "Mara Quill=1, Alive=1",
    ),
    "a sentence of names": (
        "Mara Quill, Teo Banks, Ivy Stroud, Dax Holloway, Nell Okafor and Sol Reyes",
        SIX,
    ),
    "a name struck out": ("Mara Quill\nTeo Banks\n~~Sol Reyes~~\nIvy Stroud\nDax Holloway", FOUR),
    "a name replaced": (
        "D1: ~~Sol Reyes~~ Mara Quill, Teo Banks\nD2: Ivy Stroud, Dax Holloway ~~Nell~~",
        PLACED,
    ),
    "invisible lines": ("Mara Quill\n\u2800\nTeo Banks\n\uffa0\nIvy Stroud\nDax Holloway", FOUR),
    "the manual's examples": ("Rue (12, she/her)\n@sky as Cato", "Rue, Cato"),
}

DOUBTFUL = {
    "a count": ("Mara Quill\nTeo Banks\nIvy Stroud\nDax Holloway\n24", FOUR, [5]),
    "a labelled count": ("Mara Quill\nTeo Banks\nTotal: 24", "Mara Quill, Teo Banks", [3]),
    "a bullet under each first name": ("Mara\n- Archer\nTeo\n-Baker", "Mara, Teo", [2, 4]),
    "an emoji before each skill": (
        "Mara Quill\n🏹 Expert Archer\nTeo Banks\n🔪 Knife Thrower",
        "Mara Quill, Teo Banks",
        [2, 4],
    ),
    "a count in a sheet": ("Name,District\nMara Quill,1\nTeo Banks,1\n24,", PLACED[:25], [4]),
    "skills in bullets": (
        "Mara Quill\n• Archer\n• Brave\nTeo Banks\n• Strong",
        "Mara Quill, Teo Banks",
        [2, 3, 5],
    ),
    "bullets under numbers": (
        "1. Mara\n   - good with knives\n2. Teo\n   - quiet\n3. Ivy",
        "Mara, Teo, Ivy",
        [2, 4],
    ),
    "bullets under bullets": (
        "- Mara Quill\n  - Female\n  - Throwing Knives\n- Teo Banks\n  - Male\n  - Long Sword",
        "Mara Quill, Teo Banks",
        [3, 6],
    ),
    "a word under each name": (
        "Mara Quill\nArcher\nTeo Banks\nBaker\nIvy Stroud\nRunner",
        "Mara Quill, Teo Banks, Ivy Stroud",
        [2, 4, 6],
    ),
    "words under each name, in blocks": (
        "Mara Quill\nArcher\nBrave\n\nTeo Banks\nBaker\n\nIvy Stroud\nRunner",
        "Mara Quill, Teo Banks, Ivy Stroud",
        [2, 3, 6, 9],
    ),
    "a loose line in a profile": (
        "Mara Quill\nAge: 17\nVery Brave\nWeapon: bow\n\nTeo Banks\nAge: 18\nWeapon: axe",
        "Mara Quill, Teo Banks",
        [3],
    ),
    "bullets in a profile": (
        "Name: Mara Quill\nSkills:\n- Archery\n- Knot Tying\n\nName: Teo Banks\nSkills:\n- Lifting",
        "Mara Quill, Teo Banks",
        [3, 4, 8],
    ),
    "bare headings": (
        "Alive\nMara Quill\nTeo Banks\n\nFallen\nIvy Stroud\nDax Holloway",
        FOUR,
        [1, 5],
    ),
    "a bare title": ("Frozen Wastes\n\nMara Quill\nTeo Banks\nIvy Stroud\nDax Holloway", FOUR, [1]),
    "a line after the districts": (
        "District 1\nMara Quill\nTeo Banks\n\nDistrict 2\nIvy Stroud\nDax Holloway\n\nSee You Soon",
        PLACED,
        [9],
    ),
    "a district's own motto": (
        "District 1 - Shiny Things\nMara Quill\nTeo Banks\nDistrict 2 - Big Rocks\nIvy Stroud\n"
        "Dax Holloway",
        PLACED,
        [1, 4],
    ),
    "a wiki in another language": (
        "Distrikt 1Bearbeiten\nMara Quill\nTeo Banks\nIvy Stroud\nDax Holloway",
        FOUR,
        [1],
    ),
    "an alliance under a pair": (
        "District 1\nMara Quill\nTeo Banks\nAlliance: Wolves\nDistrict 2\nIvy Stroud\nDax Holloway",
        PLACED,
        [4],
    ),
    "chatter": (
        "Mara Quill\nTeo Banks\nwait is it full\nIvy Stroud\nlol\nDax Holloway",
        FOUR,
        [3, 5],
    ),
    "someone who left": (
        "Mara Quill\nTeo Banks\nSol Reyes (quit)\nIvy Stroud\nDax Holloway",
        FOUR,
        [3],
    ),
    "two names run together": (
        "Mara Quill\nTeo Banks\nSol Reyes Nell Okafor\nIvy Stroud\nDax Holloway",
        FOUR,
        [3],
    ),
    "garbled letters": ("Mara Quill\nRenÃ©e Voss\nTeo Banks", "Mara Quill, Teo Banks", [2]),
}
