"""Check an installed wheel: it holds every file of the source, and plays a game to its end."""

import json
import subprocess
import sys
from pathlib import Path

import pentacade

site = Path(pentacade.__file__).parent.parent
assert site.is_relative_to(Path(sys.prefix)), f"{site} is not the installed copy"
sources = Path(sys.argv[1]).read_text().splitlines()
missing = [name for name in sources if not (site / name.removeprefix("src/")).exists()]
assert not missing, f"The wheel lacks {missing}"

command = [Path(sys.executable).with_name("pentacade"), "play", "pig", "--terminal", "--json"]
command += ["--goal", "20", "--player", "Ada", "--player", "bot:expert", "--seed", "1"]
played = subprocess.run(command, input="roll\n" * 500, text=True, capture_output=True, check=True)
result = json.loads(played.stdout)
assert result["finished"], played.stderr
print(f"{len(sources)} files are in place, and {result['winners'][0]} won a game of Pig.")
