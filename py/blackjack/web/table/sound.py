"""The table's sounds, made on the spot with Web Audio: there is nothing to download."""

from array import array
from functools import cache
from random import Random
from typing import Any, Literal

from pyscript import when
from pyscript.ffi import to_js

from blackjack.app.actions import Choose
from blackjack.app.table.view import GameView
from blackjack.play.view import View
from blackjack.rules import Move, Result
from blackjack.rules.events import (
    CardDealt,
    Event,
    HoleCardTurned,
    Moved,
    RoundEnded,
    Seat,
    Shuffled,
)
from blackjack.web.dom import by_id, send, window

Sound = Literal["card", "chips", "win", "shuffle"]


@when("click", "#sound")
def switch() -> None:
    on = by_id("sound").matches("[aria-pressed=false]")
    send(Choose("sound", on))
    if on:
        play("chips")


def accompany(game: GameView) -> None:
    # A set, since without motion a deal's four cards would sound at once, four times as loud.
    for sound, start in {(_sound_of(cue.event, game.table), cue.start) for cue in game.cues}:
        if sound:
            play(sound, start)


def _sound_of(event: Event, view: View) -> Sound | None:
    match event:
        case Shuffled() if view.table.rules.penetration:  # the others shuffle for every round
            return "shuffle"
        case CardDealt() | HoleCardTurned():
            return "card"
        case RoundEnded() if view.result is Result.WIN:
            return "win"
        case RoundEnded() | Moved(Seat.PLAYER, move=Move.DOUBLE | Move.SPLIT | Move.INSURE):
            return "chips" if view.table.betting and not view.sat_out else None
    return None


def play(sound: Sound, delay: float = 0) -> None:
    """Play a sound, `delay` seconds from now."""
    activation = getattr(window.navigator, "userActivation", None)
    if activation and not activation.hasBeenActive:
        return  # the browser would hold it back until the first press
    if not hasattr(window, "AudioContext"):
        return  # Safari's Lockdown Mode has none
    audio = _audio()
    audio.resume()
    start = audio.currentTime + delay
    match sound:
        case "card":
            _rustle(start, pitch=2400, seconds=0.09, volume=0.25)
        case "chips":
            for after, pitch in ((0, 2900), (0.05, 3500), (0.12, 3150)):
                _tone(start + after, pitch, seconds=0.04, volume=0.06)
        case "win":
            for after, pitch in ((0, 523), (0.09, 659), (0.18, 784)):
                _tone(start + after, pitch, seconds=0.45, volume=0.08)
        case "shuffle":
            for flick in range(9):
                _rustle(start + flick * 0.04, 1500 + flick * 150, seconds=0.05, volume=0.18)


@cache
def _audio() -> Any:
    return window.AudioContext.new()


@cache
def _noise() -> Any:
    rng, samples = Random(0), 2205
    buffer = _audio().createBuffer(1, samples, 22050)
    buffer.copyToChannel(to_js(array("f", [rng.random() * 2 - 1 for _ in range(samples)])), 0)
    return buffer


def _tone(start: float, pitch: float, seconds: float, volume: float) -> None:
    tone = _audio().createOscillator()
    tone.frequency.value = pitch
    tone.connect(_fade(start, seconds, volume))
    tone.start(start)
    tone.stop(start + seconds)


def _rustle(start: float, pitch: float, seconds: float, volume: float) -> None:
    noise, band = _audio().createBufferSource(), _audio().createBiquadFilter()
    noise.buffer, band.type, band.frequency.value = _noise(), "bandpass", pitch
    noise.connect(band).connect(_fade(start, seconds, volume))
    noise.start(start)


def _fade(start: float, seconds: float, volume: float) -> Any:
    """A way to the speakers that opens at once and then dies away."""
    fade = _audio().createGain()
    fade.gain.setValueAtTime(0, start)
    fade.gain.linearRampToValueAtTime(volume, start + 0.005)
    fade.gain.exponentialRampToValueAtTime(0.001, start + seconds)
    fade.connect(_audio().destination)
    return fade
