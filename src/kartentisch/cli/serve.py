"""The command `kartentisch serve`, which plain `kartentisch` runs too."""

import os
import re
import sys
import threading
import time
import webbrowser
from contextlib import nullcontext, suppress
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from kartentisch.cli import common
from kartentisch.cli.start import ask_and_play
from kartentisch.core.errors import BadInput
from kartentisch.core.folders import data_folder
from kartentisch.core.levels import LEVELS
from kartentisch.core.text import lookup_key, printable, quoted
from kartentisch.games import GAMES

if TYPE_CHECKING:
    from socket import socket

    from sqlalchemy import Engine

    from kartentisch.server.http.tunnel import Tunnel
    from kartentisch.server.settings import Settings

DEFAULT_PORT = 8642


def _option(name: str, metavar: str | None, text: str, **more: Any) -> Any:
    variable = "KARTENTISCH_" + name.upper().replace("-", "_")
    return typer.Option(f"--{name}", metavar=metavar, envvar=variable, help=text, **more)


DataOption = Annotated[Path | None, _option("data", "DIR", "The folder of the database.")]
DatabaseOption = Annotated[str | None, _option("database", "URL", "Use this database instead.")]
PublicUrlOption = Annotated[
    str | None, _option("public-url", "URL", "The address of a proxy or tunnel.")
]


def _show_version(wanted: bool) -> None:
    if wanted:
        from importlib.metadata import version

        print(f"Kartentisch {version('kartentisch')}")
        raise typer.Exit


def serve(
    context: typer.Context,
    host: Annotated[
        str | None, _option("host", "H", "Listen on this address, not on loopback.")
    ] = None,
    lan: Annotated[bool, _option("lan", None, "Let the home network in.")] = False,
    share: Annotated[
        bool, _option("share", None, "Let friends anywhere in, through cloudflared.")
    ] = False,
    port: Annotated[
        int, _option("port", "P", "The port; 0 takes any that is free.", min=0, max=65535)
    ] = DEFAULT_PORT,
    public_url: PublicUrlOption = None,
    data: DataOption = None,
    database: DatabaseOption = None,
    bot: Annotated[list[str] | None, _option("bot", "NAME=BOT", "Offer a bot of your own.")] = None,
    trusted_proxy: Annotated[
        list[str] | None,
        _option(
            "trusted-proxy",
            "ADDRESS",
            "Believe X-Forwarded-For from this proxy too, and not only from loopback.",
        ),
    ] = None,
    passphrase: Annotated[
        str | None,
        _option(
            "passphrase",
            "TEXT",
            "Require this to create a table or a group, or for the daily deal.",
        ),
    ] = None,
    imprint_url: Annotated[
        str | None, _option("imprint-url", "URL", "Link to this imprint.")
    ] = None,
    privacy_url: Annotated[
        str | None, _option("privacy-url", "URL", "Link to this privacy notice.")
    ] = None,
    keep_days: Annotated[
        int | None,
        _option("keep-days", "N", "Delete tables unchanged for so long.", min=1, max=36500),
    ] = None,
    _version: Annotated[
        bool,
        typer.Option("--version", callback=_show_version, is_eager=True, help="Show the version."),
    ] = False,
) -> None:
    """Serve the browser table."""
    plain = context.parent is None
    typed = [name for name in context.params if _was_typed(context, name)]
    if context.invoked_subcommand:
        if typed:
            raise BadInput(
                "bad-value", f"options go after the command {context.invoked_subcommand}"
            )
        return
    if plain and not typed and not _has_display() and sys.stdin and sys.stdin.isatty():
        print(f"For the browser table, run {common.command_name()} --lan and open its link.\n")
        ask_and_play()
        return
    if host and lan:
        raise BadInput("bad-value", "give --host or --lan, not both")
    if share and public_url:
        raise BadInput("bad-value", "give --share or --public-url, not both")
    from kartentisch.server.http import addresses
    from kartentisch.server.http.tunnel import quick_tunnel
    from kartentisch.server.settings import Settings
    from kartentisch.server.storage.urls import sqlite_in

    with addresses.listen(host or ("0.0.0.0" if lan else "127.0.0.1"), port) as listening:
        settings = Settings(
            public_url=addresses.public_url(public_url) if public_url else None,
            lan_url=addresses.lan_url(listening),
            share_command=_command_with("--share", context, typed),
            lan_command=_command_with("--lan", context, typed),
            custom_bots=_custom_bots(bot or []),
            trusted_proxies=[addresses.network(each) for each in trusted_proxy or ()],
            passphrase=passphrase or None,
            imprint_url=imprint_url and addresses.web_address("--imprint-url", imprint_url),
            privacy_url=privacy_url and addresses.web_address("--privacy-url", privacy_url),
            keep_days=keep_days,
            database=database or sqlite_in(data or data_folder()),
        )
        with quick_tunnel(addresses.own_url(listening)) if share else nullcontext() as tunnel:
            if tunnel:
                settings = _behind(tunnel, addresses.own_host(listening), settings)
            _run(settings, listening, open_browser=plain and _has_display())


def _behind(tunnel: "Tunnel", its_address: str, settings: "Settings") -> "Settings":
    """Wait for the tunnel, and return the settings for serving through it."""
    print("Opening a tunnel with cloudflared ...", flush=True)
    return replace(
        settings,
        public_url=tunnel.wait_for_url(),
        tunnel_is_open=lambda: tunnel.is_open,
        trusted_proxies=[*settings.trusted_proxies, its_address],
    )


def _run(settings: "Settings", listening: "socket", open_browser: bool) -> None:
    from kartentisch.server.app import make_app
    from kartentisch.server.http import addresses, running
    from kartentisch.server.storage.urls import describe, is_missing, parse_url
    from kartentisch.server.workers import computer

    url = parse_url(settings.database)
    storage = f"{'a new database, ' if is_missing(url) else ''}{describe(url)}"
    app = make_app(settings, computer)
    with common.compile_notice():
        running.warm_up()
    here = addresses.own_url(listening)
    _announce(here, settings.public_url or settings.lan_url, storage)
    if open_browser:
        with suppress(BadInput):  # On a full disk the page still opens, and can be read.
            here = owner_url(app.state.services.database.engine, here)
        threading.Thread(target=webbrowser.open, args=(here,), daemon=True).start()
    with suppress(KeyboardInterrupt):
        running.run(app, listening, settings.trusted_proxies)


def owner_url(engine: "Engine", address: str) -> str:
    """Store a new sign-in link for the owner of the server at this address, and return it."""
    from kartentisch.server.players.devices import new_link
    from kartentisch.server.storage.transaction import Transaction
    from kartentisch.server.storage.urls import failure_as_bad_input

    with failure_as_bad_input(engine.url), engine.begin() as connection:
        return f"{address}#/sign-in/{new_link(Transaction(connection, time.time()), None)}"


def _command_with(flag: str, context: typer.Context, typed: list[str]) -> str | None:
    """Return the command that starts this server again with the flag, for the page to show.

    There is none after any but the simplest options, since the others may hold secrets.
    """
    if set(typed) - {"port", "data", "lan", "share"} or context.params["public_url"]:
        return None
    words = ["serve"] if context.parent else []
    for name in ("port", "data"):
        words += [f"--{name}", str(context.params[name])] if name in typed else []
    return common.command_line([*words, flag])


def _was_typed(context: typer.Context, name: str) -> bool:
    source = context.get_parameter_source(name)
    return source is not None and source.name == "COMMANDLINE"


def _has_display() -> bool:
    if sys.platform in ("win32", "darwin"):
        return "SSH_CONNECTION" not in os.environ
    return any(os.environ.get(name) for name in ("DISPLAY", "WAYLAND_DISPLAY", "BROWSER"))


def _custom_bots(options: list[str]) -> dict[str, str]:
    from kartentisch.bots.loading import bot_maker, level_of

    bots: dict[str, str] = {}
    for option in options:
        name, _, spec = option.partition("=")
        if not (re.fullmatch(r"[^\W_][\w -]{0,29}", name) and spec) or name == "exec":
            forms = "NAME=module:name, NAME=exec=COMMAND or NAME=LEVEL,OPTIONS"
            raise BadInput("bad-value", f"--bot takes {forms}, not {quoted(option)}")
        if lookup_key(name) in map(lookup_key, [*LEVELS, *bots]):
            raise BadInput("bad-value", f"there is a bot called {quoted(name)} already")
        bot_maker(spec)(0)  # A fault must show now, and not at somebody's table.
        for game in GAMES if level_of(spec) else ():
            common.compile_bots(game, [spec])  # At a table, there would be no time for that.
        bots[name] = spec
    return bots


def _announce(here: str, for_friends: str | None, storage: str) -> None:
    import segno

    print(f"Kartentisch is at {here}")
    if for_friends:
        print(f"Friends can open {for_friends}")
        segno.make_qr(for_friends).terminal(
            compact=sys.stdout.encoding.lower().startswith("utf"), border=2
        )
    else:
        print("Only this computer can reach it. For the home network add --lan;")
        print("for friends elsewhere, add --share.")
    print(f"Every move is stored in {printable(storage)}")
    print("Ctrl-C stops it.", flush=True)
