"""Dice, exact odds and proofs."""
