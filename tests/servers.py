"""A local HTTP server with scripted answers, and Roboflow's REST contract on top of it."""

import io
import json
import threading
import zipfile
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import parse_qs, urlsplit

KEY, LINK_KEY = "s3cretApiKey", "s3cretLinkKey"


def zipped(folder):
    content = io.BytesIO()
    with zipfile.ZipFile(content, "w") as archive:
        for file in sorted(folder.rglob("*.*")):
            archive.write(file, file.relative_to(folder))
    return content.getvalue()


class Server(ThreadingHTTPServer):
    """`routes` maps a path to its answers in turn, as (status, body, headers); the last repeats."""

    def __init__(self):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.routes, self.requests, self.versions = {}, [], []
        self.address = f"http://127.0.0.1:{self.server_port}"
        threading.Thread(target=self.serve_forever, args=(0.01,), daemon=True).start()

    def publish(self, version, archive):
        self.versions.append({"id": f"ws/walls/{version}"})
        project = {"type": "semantic-segmentation", "license": "CC BY 4.0"}
        self.routes |= {
            "/ws/walls": [(200, {"project": project, "versions": self.versions})],
            f"/ws/walls/{version}": [
                (
                    200,
                    {
                        "version": {
                            "images": 9,
                            "preprocessing": {"resize": {"format": "Stretch to"}},
                        }
                    },
                )
            ],
            f"/ws/walls/{version}/png-mask-semantic": [
                (200, {"export": {"link": f"{self.address}/ds/{version}?key={LINK_KEY}"}})
            ],
            f"/ds/{version}": [(302, b"", {"Location": f"/storage/{version}.zip"})],
            f"/storage/{version}.zip": [(200, archive)],
        }


class _Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        url = urlsplit(self.path)
        self.server.requests.append((self.path, self.headers))
        answers = self.server.routes.get(url.path, [(404, {"error": {"message": "Not found"}})])
        status, body, *headers = answers.pop(0) if len(answers) > 1 else answers[0]
        headers = headers[0] if headers else {}
        key = parse_qs(url.query).get("api_key", [""])[0]
        if url.path.startswith("/ws/") and key != KEY:
            status, body = 401, {"error": f"The API key {key} does not exist"}
        if "ETag" in headers and self.headers["If-None-Match"] == headers["ETag"]:
            status, body = 304, b""
        self.send_response(status)
        for name, value in headers.items():
            self.send_header(name, value)
        self.end_headers()
        self.wfile.write(body if isinstance(body, bytes) else json.dumps(body).encode())

    def log_message(self, *_):
        pass
