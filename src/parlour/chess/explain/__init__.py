"""Why an action is refused or rash, and what it did."""
