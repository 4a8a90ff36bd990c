"""Rechecking a downloaded proof."""

from dataclasses import dataclass
from typing import Literal

from pydantic import BaseModel, Field, StrictBool, ValidationError

from gamemaker.chance.proof import Terms, Witness, sha256
from gamemaker.common.arguments import public_call
from gamemaker.errors import InputError
from gamemaker.files.encoding import decode
from gamemaker.files.source import Source, read_bytes


class _ProofFile(BaseModel):
    format: Literal["gamemaker-proof-1"]
    receipt: str
    code: str
    secret: str = Field(pattern="^[0-9a-fA-F]{64}$")
    word: str
    seal: str
    abandoned: StrictBool
    results: list[str]


@dataclass(frozen=True)
class Verified:
    """A proof that holds. Compare `code` and `word` with the ones that were posted."""

    receipt: str
    code: str
    word: str
    abandoned: bool
    results: list[str]


@public_call
def verify(source: Source) -> Verified:
    """Recheck a proof. Raise InputError unless its results follow from its receipt and word."""
    try:
        proof = _ProofFile.model_validate_json(decode(read_bytes(source))[0])
    except ValidationError:
        raise InputError("This is not a whole Gamemaker proof. Download it again.") from None
    if flaw := _flaw(proof):
        raise InputError(f"This proof does NOT hold: {flaw}. Ask the host for the original.")
    return Verified(proof.receipt, proof.code, proof.word, proof.abandoned, proof.results)


def _flaw(proof: _ProofFile) -> str:
    witness, terms = Witness(proof.secret, proof.receipt, proof.word), Terms.parse(proof.receipt)
    if terms is None or witness.code != proof.code:
        return "the receipt does not match its code"
    if sha256(bytes.fromhex(proof.secret)) != terms.secret_hash:
        return "the secret is not the one that the receipt committed to"
    if witness.seal != proof.seal:
        return "the word does not match the seal"
    derived = witness.results(terms) if proof.word else []
    if not (proof.word or proof.abandoned):
        return "it has no word"
    if proof.results != (derived[: len(proof.results)] if proof.abandoned else derived):
        return "the results do not follow from the receipt and the word"
    return ""
