import unicodedata
from datetime import date, timedelta

import pytest

from lorelint import Document
from lorelint.testing import check_files
from lorelint_rules.time.expired_date import deadlines
from lorelint_rules.time.relative_date import relative_dates

MARCH = [date(2024, 3, 15)]


def days(text):
    readings = [reading for found in deadlines(Document("a.md", text.encode())) for reading in found.readings]
    return sorted(reading.meant_on(date(2024, 1, 20)) for reading in readings)


@pytest.mark.parametrize(
    "spelling",
    [
        "2024-03-15",
        "2024/3/15",
        "2024.03.15",
        "20240315",
        "2024-03-15T09:00Z",
        "`2024-03-15`",
        "**2024-03-15**",
        "March 15, 2024",
        "Mar. 15th 2024",
        "15 March 2024",
        "the 15th of March, 2024",
        "15-Mar-2024",
        "2024-Mar-15",
        "3/15/2024",
        "15.03.2024",
        "15/3/24",
        "Friday, March 15",
        "EOD 2024-03-15",
        "march 15",
        "Fri 15 Mar",
        "15 march",
    ],
)
def test_english_spellings(spelling):
    assert days(f"The rewrite must land by {spelling}. Ask Kim.") == MARCH


@pytest.mark.parametrize(
    "spelling",
    [
        "2024-03-15",
        "2024년 3월 15일",
        "24년 3월 15일",
        "3월 15일",
        "2024. 3. 15.",
        "2024.03.15(금)",
        "24.03.15",
        "3/15(금)",
        "3월 15일 오후 6시",
    ],
)
def test_korean_spellings(spelling):
    assert days(f"이전은 {spelling}까지 완료해야 한다.") == MARCH


@pytest.mark.parametrize("period", ["March 2024", "the end of March 2024", "Q1 2024", "2024-Q1", "2024-03"])
def test_a_period_lasts_to_its_end(period):
    assert days(f"We need to migrate by {period}.") == [date(2024, 3, 31)]


@pytest.mark.parametrize(
    "text",
    [
        "**Deadline:** 2024-03-15",
        "Deadline for the audit is 2024-03-15.",
        "- [ ] Renew the certificate before 2024-03-15",
        "No deploys until 2024-03-15.",
        "Code freeze from 2024-03-01 through 2024-03-15.",
        "The rewrite must be done by\n2024-03-15 at the latest.",
        "Decided on 2024-01-02. The report is due 2024-03-15.",
        "| Task | Due |\n|---|---|\n| Audit | 2024-03-15 |",
        "마감: 2024년 3월 15일",
        "2024-03-15 배포 예정",
        "2024-03-15까지 끝내기로 했다.",
        "2024年3月15日までに移行する。",
        "締め切りは2024/03/15です。",
        "必须在2024年3月15日之前完成迁移。",
        "截止日期：2024-03-15",
    ],
)
def test_open_deadlines(text):
    assert days(text) == MARCH


@pytest.mark.parametrize(
    "text",
    [
        "- [x] Renew the certificate before 2024-03-15",
        "~~Deadline: 2024-03-15~~",
        "Deadline: 2024-03-15. Shipped a day early.",
        "## Done\n\n- Audit, due 2024-03-15",
        "| Task | Due | State |\n|---|---|---|\n| Audit | 2024-03-15 | done |",
        "Merges were frozen until 2024-03-15.",
        "Rows created before 2024-03-15 must be read as UTC.",
        "Snapshots before 2024-03-15 need the old reader.",
        "The outage is due to 2024-03-15's migration.",
        'Write "due by 2024-03-15", not "due Friday".',
        "```\ndue: 2024-03-15\n```",
        "You must sort by 2024-03-15-report.csv",
        "Taxes must be filed by March 15 every year.",
        "The audit is due 2024-02-30.",
        "The limit must rise by 2 may be wrong.",
        "2024-03-15까지 머지를 동결했다.",
        "2024-03-15까지의 로그는 지워야 한다.",
        "2024-03-15 이전에 만든 계정은 비밀번호를 바꿔야 한다.",
        "2024年3月15日までに移行した。",
        "已在2024年3月15日之前完成迁移。",
    ],
)
def test_records_and_lookalikes(text):
    assert days(text) == []


@pytest.mark.parametrize(
    "typed",
    [
        "2024\u201103\u201115",
        "2024\u201303\u201315",
        "２０２４－０３－１５",
        "２０２４/３/１５",
        "March\xa015,\xa02024",
    ],
)
def test_typography_makes_no_difference(typed):
    assert days(f"The migration is due {typed}\u2013ask Kim.") == MARCH
    (alert,) = check_files("expired-date", {"CLAUDE.md": f"The migration is due {typed}.\n"})
    assert (str(alert.severity), alert.subject) == ("warning", typed)


@pytest.mark.parametrize(
    ("text", "last"),
    [
        ("2024년 상반기까지 끝내야 한다.", date(2024, 6, 30)),
        ("24년 하반기까지 끝내야 한다.", date(2024, 12, 31)),
        ("We need to migrate by H1 2024.", date(2024, 6, 30)),
        ("必须在2024年上半年之前完成迁移。", date(2024, 6, 30)),
    ],
)
def test_half_years(text, last):
    assert days(text) == [last]


def test_decomposed_korean_is_read_and_placed():
    document = Document("a.md", unicodedata.normalize("NFD", "끝냈다. 배포는 2024년 3월 15일까지 해야 한다.").encode())
    (found,) = deadlines(document)
    assert unicodedata.normalize("NFC", document.text[found.start : found.end]) == "2024년 3월 15일"


def test_an_ambiguous_date_is_not_guessed():
    assert days("Due 03/04/2024.") == [date(2024, 3, 4), date(2024, 4, 3)]


def test_a_date_without_a_year_is_read_from_the_day_it_was_written(scratch):
    def line(days_ago):
        day = date.today() - timedelta(days_ago)
        return f"- {day.month}월 {day.day}일까지 머지 금지\n"

    scratch.commit({"CLAUDE.md": line(30) + line(90)}, days_ago=60)
    scratch.write({"CLAUDE.md": line(30) + line(90) + line(10)})
    (finding,) = scratch.findings("expired-date")
    assert finding["line"] == 1
    assert str(date.today() - timedelta(30)) in finding["evidence"][0]["message"]


def test_a_deadline_holds_through_its_own_day(scratch):
    scratch.commit({"CLAUDE.md": f"- Due {date.today()}\n- Due {date.today() - timedelta(1)}\n"})
    assert [finding["line"] for finding in scratch.findings("expired-date")] == [2]


@pytest.mark.parametrize(
    ("text", "quoted"),
    [
        ("Finish this by Friday.", "by Friday"),
        ("The freeze starts in two weeks.", "starts in two weeks"),
        ("배포는 내일 한다.", "내일"),
        ("来週の金曜日までに移行する。", "来週の金曜日"),
        ("下周五之前完成。", "下周五"),
        ("Reports go out by Friday every week.", None),
        ("The job then looks at the next week.", None),
        ("다음 주소로 보낸다.", None),
        ("The button is called `Tomorrow`.", None),
    ],
)
def test_relative_dates(text, quoted):
    document = Document("a.md", text.encode())
    assert [document.text[start:end] for start, end in relative_dates(document)] == ([quoted] if quoted else [])
