import json
import subprocess
import sys

from tests.service import bare_host


def test_a_whole_game_needs_no_servers_library_and_no_thread(tmp_path):
    command = [sys.executable, bare_host.__file__, tmp_path]
    ran = subprocess.run(command, capture_output=True, text=True, timeout=120)
    assert (ran.returncode, ran.stderr) == (0, "")

    answers = json.loads(ran.stdout)
    game, progress, replay = answers["game"], answers["progress"], answers["replay"]
    score = game["sides"][0]["score"]
    assert (progress["games"], progress["wins"], progress["cards"], progress["accuracy"]) == (1, 1, 10, 1)
    assert [(played["game"], played["score"]) for played in progress["recent"]] == [(game["replay"], score)]
    assert (replay["side"], replay["winners"], replay["rounds"][-1]["scores"][0]) == (0, [0], score)
    assert answers["upload"] == replay | {"side": None}
    assert answers["unknown"]["error"] == "malformed"
    assert answers["counts"] == {"games": 1, "slaps": 10, "malformed": 1}
