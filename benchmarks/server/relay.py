"""The least that a table server can do on the same stack: pass a message on to a table's sockets.

It stands beside the real server in `benchmarks.server.load`. It knows no rules and stores nothing.
"""

import sys
from collections import defaultdict
from contextlib import suppress

from fastapi import FastAPI, Request, Response, WebSocket, WebSocketDisconnect

from kartentisch.server.http import addresses, running

app = FastAPI()
listening = defaultdict(list)


@app.websocket("/api/tables/{id}/live")
async def live(id: str, socket: WebSocket):
    await socket.accept()
    listening[id].append(socket)
    with suppress(WebSocketDisconnect):
        await socket.receive_text()
        await socket.send_text('{"type":"state"}')
        await socket.receive_text()


@app.post("/api/tables/{id}/moves")
async def move(id: str, request: Request):
    body = await request.body()
    for socket in listening[id]:
        await socket.send_text(body.decode())
    return Response(body, media_type="application/json")


if __name__ == "__main__":
    port = addresses.listen("127.0.0.1", int(sys.argv[-1]))
    print(f"http://127.0.0.1:{port.getsockname()[1]}/\nCtrl-C stops it.", flush=True)
    running.run(app, port)
