"""What `check search` found, for programs and spreadsheets."""

from typing import Any

from core.words import capitalised
from puzzles.api import dumps
from puzzles.usercode.check.search_report import MISSING, SearchReport

COLUMNS = (
    *("file", "function", "promise", "ok", "cases", "fault", "board", "expected", "got"),
    *("line", "reason", "hint", "skipped", "note", "error", "shape", "faults"),
)


def record_of(report: SearchReport) -> dict[str, Any]:
    record: dict[str, Any] = dict.fromkeys(COLUMNS)
    record.update(
        file=report.file.path,
        function=report.function,
        promise=report.promise,
        ok=not (report.faults or report.error),
        cases=report.boards_graded,
        fault=report.faults[0] if report.faults else None,
        hint=capitalised(report.usual_cause) if report.usual_cause else None,
        skipped=report.boards_given_up,
        note=" ".join(map(str, report.caveats)) or None,
        error=str(report.error) if report.error else None,
        shape=report.description.shape if report.description else None,
        faults=report.faults,
    )
    failure = report.failure
    if failure:
        record.update(
            board=dumps(failure.board),
            expected=failure.solved.best_score,
            got=report.failing_score,
            line=failure.ending.line,
            reason=failure.grade.sentence,
        )
    if report.is_missing:
        record["reason"] = f"{capitalised(MISSING)}."
    return record


def as_csv(record: dict[str, Any]) -> dict[str, Any]:
    error = (record["error"] or "").partition("\n")[0]  # Further lines quote the code.
    return {**record, "error": error, "faults": ", ".join(record["faults"])}
