from pathlib import Path

RECORDS = sorted(Path(__file__).parent.glob("*/*.txt"))
