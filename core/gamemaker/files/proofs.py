"""Rechecking a downloaded proof."""

from dataclasses import dataclass
from typing import Literal

from pydantic import BaseModel, Field, StrictBool
from pydantic_core import from_json

from gamemaker.chance.proof import Terms, Witness, sha256
from gamemaker.common.arguments import public_call
from gamemaker.errors import InputError
from gamemaker.files.encoding import decode
from gamemaker.files.source import Source, read_any

LARGEST_PROOF = 2_000_000
_UNCHECKED = "Nothing was checked. Choose the proof's .json file, as downloaded."


class _ProofFile(BaseModel):
    format: Literal["gamemaker-proof-1"]
    receipt: str
    code: str
    secret: str = Field(pattern="^[0-9a-fA-F]{64}$")
    word: str = Field(max_length=1000)
    seal: str
    abandoned: StrictBool
    results: list[str] = Field(fail_fast=True)


@dataclass(frozen=True)
class Verified:
    """A proof that holds. Compare `code` and `word` with the ones that were posted."""

    receipt: str
    code: str
    word: str
    abandoned: bool
    """Only the host's claim. Nothing in a proof vouches for it."""
    results: list[str]
    unlisted: list[str]
    """The further results that the secret and word lead to, which an abandoned proof leaves out."""


@public_call
def verify(source: Source) -> Verified:
    """Recheck a proof. Raise InputError unless its results follow from its receipt and word."""
    proof = _read(source)
    witness, terms = Witness(proof.secret, proof.receipt, proof.word), Terms.parse(proof.receipt)
    if terms is None or witness.code != proof.code:
        raise _flaw("the receipt does not match its code")
    if sha256(bytes.fromhex(proof.secret)) != terms.secret_hash:
        raise _flaw("the secret is not the one that the receipt committed to")
    if witness.seal != proof.seal:
        raise _flaw("the word does not match the seal")
    if not (proof.word or proof.abandoned):
        raise _flaw("it has no word")
    derived = witness.results(terms) if proof.word else []
    unlisted = derived[len(proof.results) :] if proof.abandoned else []
    if proof.results + unlisted != derived:
        raise _flaw("the results do not follow from the receipt and the word")
    return Verified(proof.receipt, proof.code, proof.word, proof.abandoned, proof.results, unlisted)


def _read(source: Source) -> _ProofFile:
    data = read_any(source, f"This file is too large to be a proof. {_UNCHECKED}", LARGEST_PROOF)
    try:
        # Validating the text itself would copy all of it for each field that it lacks.
        return _ProofFile.model_validate(from_json(decode(data)[0]))
    except (ValueError, InputError):
        raise InputError(f"This is not a whole Gamemaker proof. {_UNCHECKED}") from None


def _flaw(flaw: str) -> InputError:
    return InputError(f"This proof does NOT hold: {flaw}. Ask the host for the original.")
