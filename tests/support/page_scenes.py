"""The states of the guests' page. Each function is given a host and a way to open a link."""

from tests.support.madn import played_out, when
from tests.support.service import TWO_PEOPLE

SCENES = {}

FAMILY = ["yellow:human:Oma", "green:clever", "red:human:Papa", "black:human:Leni"]
SIX = [
    "yellow:human:Großtante Wilhelmine",
    "black:clever",
    "blue:human:Opa",
    "red:human:Maximilian-Alexander",
    "green:human:Charlotte",
    "purple:strong",
]
MIDGAME = {
    "yellow": [-1, -1, 2, 42],
    "green": [-1, 2, 33, 43],
    "red": [-1, 11, 37, 43],
    "black": [-1, 14, 42, 43],
}


def scene(function):
    SCENES[function.__name__] = function
    return function


def given(host, position=MIDGAME, players=FAMILY, **options):
    """Return a shared match with a real die, in which red is to roll, and its links."""
    options |= {"players": players, "position": position, "turn": "red", "dice": "manual"}
    return host.share("madn", options)


def finished(host, players=FAMILY, **options):
    """Return a shared match that somebody has won, and its links."""
    match, links = host.share("madn", {"players": players, "head_start": 1, **options}, seed=7)
    return played_out(match), links


def word(host, secret, letters, **options):
    """Return a shared match of Hangman after some guesses, and its links."""
    match, links = host.share("hangman", {"word": secret, "name": "Leni", **options})
    match.do_all(f"guess {letter}" for letter in letters)
    return match, links


@scene
def opening(host, visit):
    return visit(host.share("madn", {"players": FAMILY})[1].seats["yellow"])


@scene
def choice(host, visit):
    match, links = given(host)
    when(match, 4)
    return visit(links.seats["red"])


@scene
def four_choices_in_teams(host, visit):
    match, links = given(host, MIDGAME | {"red": [3, 11, 19, 37]}, teams=True)
    when(match, 3)
    return visit(links.seats["red"])


@scene
def real_die(host, visit):
    return visit(given(host)[1].seats["red"])


@scene
def waiting(host, visit):
    match, links = given(host)
    when(match, 4, "move 37")
    return visit(links.seats["red"])


@scene
def watching_six(host, visit):
    match, links = host.share("madn", {"players": SIX, "barriers": True})
    for _ in range(120):
        match.do(match.suggest("clever"))
    return visit(links.watch)


@scene
def long_name_in_turn(host, visit):
    players = [SIX[0], "blue:human:Opa", SIX[4]]
    return visit(host.share("madn", {"players": players, "first": "yellow"})[1].seats["yellow"])


@scene
def first_winner(host, visit):
    return visit(finished(host)[1].seats["red"])


@scene
def ending_of_six(host, visit):
    match, links = finished(host, SIX)
    match.end()
    return visit(links.seats["red"])


@scene
def ending_of_teams(host, visit):
    return visit(finished(host, teams=True)[1].seats["red"])


@scene
def ending_without_a_winner(host, visit):
    match, links = host.share("madn", TWO_PEOPLE)
    match.end()
    return visit(links.watch)


@scene
def replay(host, visit):
    guest = visit(finished(host, TWO_PEOPLE["players"])[1].seats["red"])
    guest.page.locator(".moment").first.click()
    guest.wait_until('[data-live="false"]')
    return guest


@scene
def menu(host, visit):
    guest = opening(host, visit)
    guest.page.locator("header button").click()
    return guest


@scene
def out_of_touch(host, visit):
    guest = choice(host, visit)
    guest.page.context.set_offline(True)
    guest.wait_until('[data-link="offline"]')
    return guest


@scene
def out_of_touch_in_the_replay(host, visit):
    guest = replay(host, visit)
    guest.page.context.set_offline(True)
    guest.wait_until('[data-link="offline"]')
    guest.page.keyboard.press("ArrowRight")
    return guest


@scene
def revoked(host, visit):
    match, links = host.share()
    guest = visit(links.watch)
    host.invitations.revoke(match.id)
    guest.wait_until('[data-link="gone"]')
    return guest


@scene
def unknown_link(host, visit):
    guest = opening(host, visit)
    guest.page.goto(guest.page.url[:-1])
    return guest


@scene
def hangman(host, visit):
    return visit(word(host, "Überraschung", "üetsia")[1].seats["guesser"])


@scene
def hangman_child(host, visit):
    aids = {"misses": 10, "hints": True, "capitals": True, "balloons": True}
    links = word(host, "Giraffe", "eiastor", clue="Sie hat einen sehr langen Hals", **aids)[1]
    return visit(links.seats["guesser"])


@scene
def hangman_capital_sharp_s(host, visit):
    links = word(host, "fleißig", "eixß", clue="Mit viel Schweiß", capitals=True)[1]
    return visit(links.seats["guesser"])


@scene
def hangman_long_word(host, visit):
    secret = "Donaudampfschifffahrtsgesellschaftskapit"
    return visit(word(host, secret, "axfsy")[1].watch)


@scene
def hangman_won(host, visit):
    return visit(word(host, "Rio de Janeiro", "rixodejan")[1].seats["guesser"])


@scene
def hangman_lost(host, visit):
    return visit(word(host, "Zebra", "eixoyaus")[1].seats["guesser"])
