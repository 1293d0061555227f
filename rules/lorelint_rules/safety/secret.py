from collections.abc import Iterator

from lorelint import Finding, Project, Severity, rule
from lorelint.text.secrets import secrets_in


@rule("secret", Severity.ERROR)
def secret(project: Project) -> Iterator[Finding]:
    """A credential is written out in a file that an agent loads.

    Instructions and memory go to the model's provider, and usually to everyone who can clone the
    repository. A token in its issuer's format, a private key, or a random password in the URL of
    a real host is an error. A random value given to a name such as `API_KEY` is a warning.
    Placeholders, variables and passwords for localhost are left alone. The value is never printed.

    Example:
        DATABASE_URL=postgresql://reports:<the real password>@replica.corp.net/ledger

    Source: the token formats in lorelint's `text/secrets.toml`.
    """
    for document in project.model.files:
        for found in secrets_in(document):
            yield Finding(
                found.span,
                f"this {'is' if found.is_certain else 'looks like'} {found.kind}: "
                "revoke it, and name an environment variable here instead",
                Severity.ERROR if found.is_certain else Severity.WARNING,
                subject=found.kind,
                cause=str(found.span),
            )
