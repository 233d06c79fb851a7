"""MÄDN for the page."""

from ui_web.games.game_page import GamePage
from ui_web.games.madn.kit import kit
from ui_web.games.madn.offer import offer
from ui_web.games.madn.position import fields

PAGE = GamePage(kit=kit, fields=fields, offer=offer)
