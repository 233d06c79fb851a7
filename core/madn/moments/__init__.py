"""What a family will talk about after a match, found in its line of play without any model."""
