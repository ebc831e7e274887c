"""Exports of chats, known by their content. Each function gives a piece for every message, or none if it is no chat."""

from typing import Any

from whowrote.ingest.formats.chat import discord, slack, telegram, whatsapp
from whowrote.ingest.formats.piece import Piece


def in_text(text: str) -> list[Piece]:
    return discord.from_text(text) or whatsapp.from_text(text)


def in_page(markup: str) -> list[Piece]:
    return telegram.from_page(markup) or discord.from_page(markup)


def in_json(value: Any) -> list[Piece]:
    return telegram.from_json(value) or discord.from_json(value) or slack.from_json(value)
