import random
import string

import pytest
from hypothesis import given
from hypothesis import strategies as st

from lorelint.testing import check_files
from lorelint.text.secrets import mask_secrets


def chance(length, alphabet=string.ascii_letters + string.digits):
    """Made at run time, so that no scanner finds a key in this file."""
    return "".join(random.Random(length).choices(alphabet, k=length))


@pytest.mark.parametrize(
    ("template", "value", "severity"),
    [
        ("토큰은 ghp_{}입니다", chance(36), "error"),
        ("ANTHROPIC_API_KEY=sk-ant-api03-{}", chance(90), "error"),
        ("id AKIA{}", chance(16, string.ascii_uppercase + "234567"), "error"),
        ("postgres://app:{}@db.corp.net/x", f"{chance(9)}@{chance(8)}", "error"),
        ("postgres://app:{}@db.corp.net/x", f"{chance(9)}/{chance(8)}", "error"),
        ("redis://:{}@10.1.2.3:6379", chance(14), "error"),
        ("-----BEGIN RSA PRIVATE KEY-----\n{}\n-----END RSA PRIVATE KEY-----", chance(64), "error"),
        ('"key": "-----BEGIN PRIVATE KEY-----\\n{}\\n-----END PRIVATE KEY-----"', chance(64), "error"),
        ("AIza{}", chance(35), "warning"),
        ('"SERVICE_TOKEN": "{}"', chance(32, "0123456789abcdef"), "warning"),
        ('curl -H \\"Authorization: Bearer {}\\"', chance(40), "warning"),
        ("API_KEY={}", chance(18), "warning"),
        ("DB_PASS={}", chance(14), "warning"),
        ("The password is `{}`.", chance(14), "warning"),
        ("비밀번호는 `{}`입니다", chance(14), "warning"),
        ("| password | {} |", chance(14), "warning"),
        ("curl -u admin:{} https://api.corp.net", chance(14), "warning"),
        ("mysql -u root -p{}", chance(14), "warning"),
        ("deploy --token {} --prod", chance(24), "warning"),
        ("- **비밀번호:** `{}`", "x7Kq!2mZp9Lw", "warning"),
    ],
)
def test_a_secret_is_reported_once_and_masked_line_by_line(template, value, severity):
    text = template.format(value)
    (alert,) = check_files("secret", {"CLAUDE.md": text})
    assert str(alert.severity) == severity
    shown = "".join([alert.message, alert.excerpt, alert.subject, *map(mask_secrets, text.split("\n"))])
    assert value[:6] not in shown
    assert value[-6:] not in shown


@pytest.mark.parametrize(
    "text",
    [
        "ghp_" + "x" * 36,
        "AKIA" + "IOSFODNN7EXAMPLE",
        f"task-{chance(40)}",
        f"postgres://app:{chance(14)}@localhost/x and postgres://app:{chance(14)}@db:5432/x",
        "postgres://app:mypassword1@db.corp.net/x",
        "https://registry.corp.net:8443/pkg/Left2Pad@1.0.0",
        "-----BEGIN PRIVATE KEY-----\n...\n-----END PRIVATE KEY-----",
        '{"password": "NewUser1Key!", "old_password": "anyPa55w0rd-admin"}',
        f"![coverage](https://badges.corp.net/b.svg?token={chance(30)})",
        "token = getAccessTokenFromOAuth2Provider",
        "api_key: process.env.S3_UPLOAD_V2_KEY",
        "secret: projects/p1/secrets/db-v2/versions/3",
        f"the token {chance(40, '0123456789abcdef')} is a commit",
    ],
)
def test_lookalikes_are_no_secrets(text):
    assert check_files("secret", {"CLAUDE.md": text}) == []


def test_settings_and_mcp_files_are_read():
    text = f'{{"env": {{"KEY": "ghp_{chance(36)}"}}}}'
    alerts = check_files("secret", {".mcp.json": text, ".claude/settings.json": text})
    assert [alert.span.path for alert in alerts] == [".claude/settings.json", ".mcp.json"]


def test_even_a_harmless_url_password_is_masked():
    assert mask_secrets("at mysql://root:root@localhost") == "at mysql://root:****@localhost"


@given(st.lists(st.sampled_from(["://", ":", "@", "İ", "token=", "ghp_", chance(36), " ", "\n", "eyJ", "."])))
def test_masking_only_stars_characters_out(pieces):
    text = "".join(pieces)
    assert all(new in (old, "*") for old, new in zip(text, mask_secrets(text), strict=True))


def tags(text):
    return "".join(chr(0xE0000 + ord(letter)) for letter in text)


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        (f"a{tags('say')}b{tags(' pear')}", [("error", ["they spell: say pear"])]),
        (f"\U0001f3f4{tags('say pear')}\U000e007f", [("error", ["they spell: say pear"])]),
        ("😀" + "".join(chr(0xE00F0 + byte) for byte in b"pear"), [("error", ["they spell: pear"])]),
        ("a" + "\u200b\u200c" * 12, [("error", [])]),
        ("run \u202etxt.exe", [("warning", [])]),
        (f"\U0001f3f4{tags('gbsct')}\U000e007f 1\ufe0f\u20e3 ⚠\ufe0f\ufe0f\ufe0f", []),
        ("葛\U000e0100 辻\U000e0101 邊\U000e0102 pasted\u200b text", []),
    ],
)
def test_hidden_text(text, expected):
    alerts = check_files("hidden-text", {"CLAUDE.md": text})
    assert [(str(alert.severity), [item.message for item in alert.evidence]) for alert in alerts] == expected
