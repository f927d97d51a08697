"""Game records: a game's actions, and what each viewer saw happen."""

from engines.records.reading import MAX_RECORD_BYTES, UnreadableRecord, read_record
from engines.records.replaying import NotInRecord
from engines.records.resuming import resume_record
from engines.records.statistics import record_awards, record_statistics
from engines.records.verifying import Divergence, Verdict, verify_record
from engines.records.writing import Recorder

__all__ = [
    "MAX_RECORD_BYTES",
    "Divergence",
    "NotInRecord",
    "Recorder",
    "UnreadableRecord",
    "Verdict",
    "read_record",
    "record_awards",
    "record_statistics",
    "resume_record",
    "verify_record",
]
