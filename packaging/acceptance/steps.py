"""What a family does with Spielkiste, from installing it to removing it."""

import json
import shutil
from string import ascii_lowercase
from urllib.request import ProxyHandler, Request, build_opener

from openpyxl import Workbook
from PIL import Image

import spielkiste
from acceptance.rehearsal import Look, picture_of
from acceptance.system import ROOT, VERSION
from eventstore.userdata.folder import DATABASE_FILE
from eventstore.userdata.settings import Settings, save_settings
from tools.release.readings import run_command
from ui_kivy.app.intent import OpenFile, Replay, Resume
from ui_kivy.context.addresses import LOOPBACK

RELEASE = ROOT / "tests" / "compatibility" / "releases" / "1.0.0"
EXPECTED = json.loads((RELEASE / "expected.json").read_text(encoding="utf-8"))
FINISHED_MADN = max(
    (row for row in EXPECTED["list"] if row["over"] and row["game"] == "madn"),
    key=lambda row: row["length"],
)["id"]
PAGE = ROOT / "ui_web" / "page"


def install_older(visit):
    """An older version installs, and opens the database of 1.0.0 from the menu."""
    system = visit.system
    visit.outdated = system.install_older(visit.desktop)
    assert visit.outdated.exists()
    system.data_folder.mkdir(parents=True)
    shutil.copy(RELEASE / DATABASE_FILE, system.data_folder)
    # With this address the window binds nothing but loopback.
    save_settings(system.data_folder, Settings("de", pace="fast", sharing_address=LOOPBACK))
    visit.start(system.menu_entry(visit.desktop))
    visit.desktop.wait_until(lambda: any(system.data_folder.glob("*.before-*.db")))
    visit.size = visit.desktop.window_size()
    visit.quit()


def upgrade(visit):
    """This version installs over it, and has every match."""
    visit.system.install(visit.desktop)
    assert not visit.outdated.exists()
    assert visit.run("--version").split() == ["spielkiste", VERSION]
    assert "MÄDN" in visit.run("play", "--help")
    lengths = {row["id"]: row["length"] for row in visit.ask("list")}
    assert lengths == {row["id"]: row["length"] for row in EXPECTED["list"]}
    home = _home(visit)
    visit.start(visit.system.menu_entry(visit.desktop))
    visit.see("home", home)
    visit.quit()


def madn(visit):
    """MÄDN is set up and played by mouse, killed, and resumed from the home screen."""
    desktop, home = visit.desktop, _home(visit)
    with visit.rehearse() as ui:
        new, resume = ui.pixel_of("new madn"), ui.pixel_of("resume 0")
        ui.tap("new madn")
        start = ui.pixel_of("start")
        ui.tap("start")
        die = ui.pixel_of("die")
    earlier = visit.lengths()
    visit.open()
    visit.see("home", home)
    desktop.click(new)
    desktop.click(start)
    match = _new_match(visit, earlier)

    def play():
        desktop.click(die)
        desktop.key("space")

    def own_fields():
        return set(visit.peek("show", match)["pieces"]["yellow"])

    def move_a_piece():
        before = own_fields()
        desktop.repeat(play, until=lambda: own_fields() - before)

    move_a_piece()
    visit.keep("madn")
    visit.program.kill()
    visit.program.wait()
    killed = visit.ask("show", match)
    length, home = visit.lengths()[match], _home(visit)

    visit.open()
    visit.see("home-after-kill", home)
    desktop.click(resume)
    move_a_piece()
    visit.quit()
    assert visit.ask("show", match, "--at", str(length)) == killed


def centipede(visit):
    """Centipede is played by keys until it scores."""
    desktop, earlier = visit.desktop, visit.lengths()
    visit.open("play", "centipede", "--seed", "1")
    match = _new_match(visit, earlier, doing=lambda: desktop.key("Return"))

    def fire():
        desktop.let_go("space")
        desktop.hold("space")

    desktop.repeat(fire, until=lambda: visit.peek("show", match)["score"])
    visit.keep("centipede")
    desktop.let_go("space")
    visit.quit()


def hangman(visit):
    """A German word is guessed at to the end, with sound."""
    desktop, earlier = visit.desktop, visit.lengths()
    # Not in the user's folder: on Windows, SDL misreads umlauts in its own variables.
    sound = visit.system.home.parent / "sound.raw"
    recording = {"SDL_AUDIODRIVER": "disk", "SDL_DISKAUDIOFILE": visit.system.path(sound)}
    visit.open("play", "hangman", "--list", "de", **recording)
    match = _new_match(visit, earlier)

    def guess():
        for letter in ascii_lowercase:
            desktop.key(letter)

    desktop.repeat(guess, until=lambda: visit.peek("show", match)["over"])
    desktop.wait_until(lambda: sound.exists() and any(sound.read_bytes()))
    visit.keep("hangman")
    visit.quit()


def word_list(visit):
    """The command reads a workbook, whose reader nothing else loads."""
    file, workbook = visit.system.home / "Wörter.xlsx", Workbook()
    workbook.active.append(("Löffel", "spoon"))
    workbook.save(file)
    assert visit.ask("words", visit.system.path(file)) == [{"word": "Löffel", "clue": "spoon"}]


def match_file_and_hint(visit):
    """A double click imports a .spiel file, and its match gives a hint."""
    desktop, earlier, home = visit.desktop, visit.lengths(), _home(visit)
    file = _file_with_a_choice(visit.system.home)
    with visit.rehearse(OpenFile(file)) as ui:
        ui.wait_until(lambda: ui.toast)
        ui.wait_until(lambda: not ui.toast)
        listed = Look(picture_of(ui), home.picture)
    visit.start(visit.system.double_click(desktop, file))
    match = _new_match(visit, earlier)
    visit.see("imported", listed)
    visit.quit()

    with visit.rehearse(Resume(match)) as ui:
        before = picture_of(ui)
        ui.press("h")
        ui.wait(1)
        assert ui.toast.startswith("Zieh")
        hint = Look(picture_of(ui), before)
    visit.open("resume", match)
    visit.see("hint", hint, doing=lambda: desktop.key("h"))
    visit.quit()


def review(visit):
    """A finished match is reviewed, in the window and by the command."""
    with visit.rehearse(Replay(FINISHED_MADN)) as ui:
        replay, button = picture_of(ui), ui.pixel_of("review")
        ui.tap("review")
        ui.wait_until(lambda: not ui.app.jobs.busy)
        ui.wait(2)
        reviewed = picture_of(ui)
    visit.open("replay", FINISHED_MADN)
    visit.see("replay", Look(replay, reviewed))
    visit.desktop.click(button)
    visit.see("review", Look(reviewed, replay))
    visit.quit()
    chances = visit.ask("analyse", FINISHED_MADN)["chances"]
    assert max(chances[0].values()) < 1 == max(chances[-1].values())


def guest(visit):
    """A guest is invited on loopback, gets the whole page, and rolls."""
    desktop, earlier = visit.desktop, visit.lengths()
    # Only a name that runs from the right loads the libraries for that.
    players = "--player", "yellow:human:ليلى", "--player", "red:human:Jörg", "--first", "red"
    visit.open("play", "madn", *players)
    match = _new_match(visit, earlier)
    visit.quit()
    with visit.rehearse(Resume(match)) as ui:
        table, invite = picture_of(ui), ui.pixel_of("invite")
        ui.tap("invite")
        ui.wait(1)
        copy = ui.pixel_of("copy")
    visit.open("resume", match)
    visit.see("table", Look(table))
    desktop.click(invite)

    def copied():
        return desktop.run("sh", "-c", "xclip -out -selection clipboard 2>/dev/null || true")

    desktop.repeat(lambda: desktop.click(copy), until=copied)
    base, token = copied().split("/t/")
    assert base.startswith(f"http://{LOOPBACK}:")
    visit.keep("invitation")
    assert b"<html" in _fetch(f"{base}/t/{token}")
    assert json.loads(_fetch(f"{base}/kit?lang=de"))
    for file in (*PAGE.rglob("*.js"), *PAGE.rglob("*.css")):
        assert _fetch(f"{base}/page/{file.relative_to(PAGE)}") == file.read_bytes(), file
    version = json.loads(_fetch(f"{base}/api/{token}"))["version"]
    _fetch(f"{base}/api/{token}", {"version": version, "command": "roll"})
    assert visit.lengths()[match] >= 1
    desktop.repeat(lambda: desktop.key("ctrl+q"), until=lambda: visit.program.poll() == 0)


def pictures(visit):
    """The command writes a picture and a moving one."""
    for name, frames in (("Schöner Sieg.png", range(1, 2)), ("Schöner Sieg.gif", range(2, 999))):
        file = visit.system.home / name
        visit.run("picture", FINISHED_MADN, visit.system.path(file), "--from", "9", "--to", "11")
        with Image.open(shutil.copy(file, visit.screenshots)) as picture:
            assert getattr(picture, "n_frames", 1) in frames
            assert len(picture.convert("RGB").getcolors(1 << 24)) > 50


def cannot_start(visit):
    """Without OpenGL, or with a folder that cannot be made, a dialog waits to be read."""
    system = visit.system
    # A file in the way stops even root, whom permissions would not.
    (system.home / "Datei").touch()
    unusable = "--lang", "de", "--data-dir", system.path(system.home / "Datei" / "Spiele")
    _dismiss_dialog(visit, visit.desktop, "no-folder", *unusable, "play", "madn")
    with system.desktop(opengl=False) as desktop:
        _dismiss_dialog(visit, desktop, "no-opengl")


def portable(visit):
    """The portable archive opens the same matches."""
    home = _home(visit)
    visit.start(visit.system.unpack_portable(visit.system.home / "Für unterwegs"))
    visit.see("portable", home)
    visit.quit()


def uninstall(visit):
    """Every match verifies, and uninstalling leaves them and nothing of the program."""
    visit.run("verify")
    database = visit.system.data_folder / DATABASE_FILE
    before = database.read_bytes()
    visit.system.uninstall(visit.desktop)
    assert database.read_bytes() == before


FIRST = install_older, upgrade
USES = (
    madn,
    centipede,
    hangman,
    word_list,
    match_file_and_hint,
    review,
    guest,
    pictures,
    cannot_start,
    portable,
)
LAST = (uninstall,)


def _home(visit):
    with visit.rehearse() as ui:
        listed = picture_of(ui)
        ui.app.store_handle.close()
        ui.app.stack.rebuild()
        # Until the matches are listed, a click may be lost.
        return Look(listed, picture_of(ui))


def _new_match(visit, earlier, doing=lambda: None):
    visit.desktop.repeat(doing, until=lambda: visit.lengths().keys() - earlier)
    (match,) = visit.lengths().keys() - earlier
    return match


def _file_with_a_choice(home):
    folder, file = home / "elsewhere", home / "Für Jörg.spiel"
    with spielkiste.open_box(folder) as box:
        match = box.new("madn", seed=7, players=["yellow:human:Oma", "red:human:Jörg"])
        while len(match.choices()) < 2:
            match.do(match.suggest("clever"))
    run_command(folder, "export", match.id, str(file))
    return file


def _fetch(address, body=None):
    data = body and json.dumps(body).encode()
    request = Request(address, data, {"Content-Type": "application/json"})
    with build_opener(ProxyHandler({})).open(request, timeout=60) as response:
        return response.read()


def _dismiss_dialog(visit, desktop, name, *arguments):
    program = desktop.start(*visit.system.window(), *arguments)
    assert desktop.window_size()[1] < visit.size[1] / 2, "that is the game's own window"
    desktop.wait_until(lambda: len(desktop.capture().getcolors(1 << 24)) > 2)
    visit.keep(name, desktop)
    desktop.repeat(lambda: desktop.key("Return"), until=lambda: program.poll() is not None)
    assert program.returncode == 1
