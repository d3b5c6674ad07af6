import contextlib
import json
import os
import shutil
import subprocess
import threading

import pytest
from arena import CLI, dial
from websockets.exceptions import ConnectionClosed
from websockets.sync.server import serve


@pytest.fixture(scope="session", autouse=True)
def _node():
    if not shutil.which("node"):
        (pytest.fail if os.environ.get("CI") == "true" else pytest.skip)("node is not installed")


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    """The address of `matchyard serve`, with the clock off."""
    command = [*CLI, "serve", "--port", "0", "--json", "--clock", "off", "--log-level", "error"]
    with subprocess.Popen(command, cwd=tmp_path_factory.mktemp("server"), stdout=subprocess.PIPE, text=True) as process:
        try:
            document = ""
            for line in process.stdout:
                document += line
                if "}" in line:
                    break
            assert document, "the server did not start; run npm run build"
            yield json.loads(document)["url"]
        finally:
            process.terminate()


@pytest.fixture
def listen():
    """Serves WebSockets on loopback with a handler, and gives the address."""
    with contextlib.ExitStack() as stack:

        def start(handler):
            listener = stack.enter_context(serve(handler, "127.0.0.1", 0, compression=None))
            threading.Thread(target=listener.serve_forever, daemon=True).start()
            return f"127.0.0.1:{listener.socket.getsockname()[1]}"

        yield start


@pytest.fixture
def relay(server, listen):
    """A way to the server. `change` gives each message to pass on, or None to lose it and the connection."""

    def start(change):
        def pump(source, target):
            lost = False
            with contextlib.suppress(ConnectionClosed):
                for text in source:
                    message = None if lost else change(json.loads(text))
                    if message is not None:
                        target.send(json.dumps(message))
                    elif not lost:
                        lost = True
                        target.close()
            target.close()

        def handler(bot):
            with dial(server) as arena:
                down = threading.Thread(target=pump, args=(arena, bot), daemon=True)
                down.start()
                pump(bot, arena)
                down.join()

        return listen(handler)

    return start
