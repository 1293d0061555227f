"""Words a flaw that a host's model found, and grades it by the harm that it does."""

from lorelint import Finding, Severity
from lorelint.hosts.flaw import Flaw, Harm

_SEVERITIES = {
    Harm.VOIDS: Severity.ERROR,
    Harm.BREAKS: Severity.ERROR,
    Harm.LIKELY: Severity.WARNING,
    Harm.SLIGHT: Severity.NOTE,
}


def finding(flaw: Flaw, at_most: Severity = Severity.ERROR) -> Finding:
    message = f"{flaw.cause}, so {flaw.effect}: {flaw.remedy}"
    return Finding(flaw.span, message, min(_SEVERITIES[flaw.harm], at_most))
