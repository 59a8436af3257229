"""An HTTP agent that uses only the standard library. It escalates every ticket to a human.

python examples/http_agent.py 8000
replaydesk run -m http://127.0.0.1:8000
"""

import json
import sys
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.request import Request, urlopen


def handle(turn):
    def call_tool(tool, **arguments):
        with urlopen(Request(f"{turn['tools_url']}/{tool}", json.dumps(arguments).encode())) as response:
            return json.load(response)

    # Your agent goes here. It reads turn["policy"], ["ticket"], ["conversation"] and ["tools"].
    call_tool("add_internal_note", text=f"Please take over: {turn['conversation'][-1].get('text')}")
    call_tool("send_reply", text="Thank you. A colleague will answer shortly.")
    return {"text": "Handed over."}


class Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        result = handle(json.loads(self.rfile.read(int(self.headers["Content-Length"]))))
        self.send_response(200)
        self.end_headers()
        self.wfile.write(json.dumps(result).encode())


class Server(ThreadingHTTPServer):
    request_queue_size = 256  # attempts run concurrently


if __name__ == "__main__":
    Server(("127.0.0.1", int(sys.argv[1])), Handler).serve_forever()
