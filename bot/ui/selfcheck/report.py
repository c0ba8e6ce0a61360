"""A self-check in words: a report to paste, and what to do about it."""

import platform
from collections import Counter
from importlib.metadata import version

from bot.ui.selfcheck.findings import DEFERRED, Finding, Findings, Result, Step, is_outage
from bot.ui.transport import errors

ENDPOINT_ADVICE = (
    "Clear the Interactions Endpoint URL, under General Information in the developer portal. "
    "Discord sends commands there and not to the bot."
)
_REPORT_IT = "Discord did not do what the bot relies on. Please paste the report into a bug report."
_OUTAGE = "Discord was down or out of reach. Check the host's network, and try again."
_TOO_SLOW = "The answer took over 3 seconds, or a second copy of the bot gave it. Check the host's load and network."
_DEFERRED = "The bot was busy, or had just reconnected, or its clock had jumped. Run `/selfcheck` again."
_UPLOADS = "Allow the bot Attach Files here, or play without pictures."
_ACCESS = "Allow the bot View Channel and Send Messages here. In a private thread, mention the bot to add it."
_DMS_HELD_BACK = "Discord is holding back the bot's DMs. Try again later. Meanwhile players can use **My cards**."
_THREADS = "Allow the bot Create Public Threads and Send Messages in Threads here. Tournaments need them."
_ADVICE = {
    Step.PERMISSIONS: "Allow the bot what it lacks, under Edit Channel, Permissions.",
    Step.ENDPOINT: ENDPOINT_ADVICE,
    Step.NOTIFICATIONS: "The bot's posts are silent, but table talk buzzes every member. "
    "In Server Settings, set the default notifications to Only @mentions.",
    Step.CLOCK: "Have the host set its clock from the network, or deadlines will be shown wrong.",
    Step.MENTIONS: "Commands in the bot's words must be typed, and cannot be pressed. Have the host restart it.",
    Step.DM: "Allow direct messages in this server's Privacy Settings. Players without DMs can use **My cards**.",
    Step.BLINK: "If that bothers players, `/settings set pictures:False` shows tables as text.",
    Step.CLEAN_UP: "Delete what the check left behind by hand.",
}
_IF_FORBIDDEN = {
    Step.NONCE: _ACCESS,
    Step.EDIT: _ACCESS,
    Step.THREAD: _THREADS,
    Step.REOPEN: _THREADS,
    Step.ANIMATION: _UPLOADS,
}


def report_text(findings: Findings) -> str:
    """Its lines are short enough for a phone."""
    lines = [f"{name} {version(name)}" for name in ("homegame", "discord.py")]
    lines += [f"Python {platform.python_version()}, {platform.system()}", ""]
    for step, finding in findings.by_step.items():
        took = "" if finding.seconds is None else f"{finding.seconds * 1000:.0f} ms"
        lines.append(f"{finding.result.value:5}{step.value:16}{took:>8}".rstrip())
        lines += [f"     {line}" for line in finding.detail.splitlines()]
    return "\n".join([f"**Self-check: {_verdict(findings)}**", "```", *lines, "```"])


def advice_text(findings: Findings) -> str:
    """Steps with the same cure share a line. Empty if all is well."""
    steps: dict[str, list[str]] = {}
    for step, finding in findings.by_step.items():
        if finding.result in (Result.FAILED, Result.WARNING):
            steps.setdefault(_advice(step, finding), []).append(step.value)
    return "\n".join(f"- **{', '.join(names)}:** {advice}" for advice, names in steps.items())


def _verdict(findings: Findings) -> str:
    counts = Counter(finding.result for finding in findings.by_step.values())
    if counts[Result.OK] == len(Step):
        return f"all {len(Step)} steps passed"
    words = {
        Result.FAILED: f"{counts[Result.FAILED]} failed",
        Result.WARNING: "1 warning" if counts[Result.WARNING] == 1 else f"{counts[Result.WARNING]} warnings",
        Result.NOT_RUN: f"{counts[Result.NOT_RUN]} not run",
        Result.OK: f"{counts[Result.OK]} passed",
    }
    return ", ".join(phrase for result, phrase in words.items() if counts[result])


def _advice(step: Step, finding: Finding) -> str:
    error = finding.error
    if finding.detail == DEFERRED:
        return _DEFERRED
    if error is None or step is Step.CLEAN_UP:
        return _ADVICE.get(step, _REPORT_IT)
    code = errors.code(error)
    if is_outage(error):
        return _OUTAGE
    if code in errors.ANSWERED_LATE_OR_TWICE:
        return _TOO_SLOW
    if code in errors.DMS_CLOSED:
        return _ADVICE[Step.DM]
    if step is Step.DM and code not in errors.UPLOAD_REFUSED:
        return _DMS_HELD_BACK
    if code in errors.NO_ACCESS and step in _IF_FORBIDDEN:
        return _IF_FORBIDDEN[step]
    if code in errors.UPLOAD_REFUSED and step not in (Step.ARCHIVE, Step.DM):
        return _UPLOADS
    return _REPORT_IT
