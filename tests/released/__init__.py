"""What each release stored, in a folder named after it. Never edit these: add a new folder."""

from pathlib import Path

RELEASES = sorted(path.parent for path in Path(__file__).parent.glob("*/expected.json"))
RECORDS = [record for release in RELEASES for record in sorted(release.glob("*.txt"))]
