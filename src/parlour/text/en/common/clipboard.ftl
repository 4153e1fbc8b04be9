## Copying to the clipboard. A challenge is a link to an army, a code is an army's, and a result is the daily challenge's.

# The button.
clipboard-copy =
    { $what ->
        [private-link] Copy private link
        [game-link] Copy game link
        [position-link] Copy position link
        [challenge] Copy challenge
        [code] Copy code
        [game-state] Copy game state
        [result] Copy result
       *[link] Copy link
    }
clipboard-done =
    { $what ->
        [private-link] The private link is copied.
        [game-link] The game link is copied.
        [position-link] The position link is copied.
        [challenge] The challenge is copied.
        [code] The code is copied.
        [game-state] The game state is copied.
        [result] The result is copied.
       *[link] The link is copied.
    }
clipboard-refused =
    { $what ->
        [private-link] Select the private link and copy it by hand.
        [game-link] Select the game link and copy it by hand.
        [position-link] Select the position link and copy it by hand.
        [challenge] Select the challenge and copy it by hand.
        [code] Select the code and copy it by hand.
        [game-state] Select the game state and copy it by hand.
        [result] Select the result and copy it by hand.
       *[link] Select the link and copy it by hand.
    }
# The name of the box that shows what was copied.
clipboard-text =
    { $what ->
        [private-link] Copied private link
        [game-link] Copied game link
        [position-link] Copied position link
        [challenge] Copied challenge
        [code] Copied code
        [game-state] Copied game state
        [result] Copied result
       *[link] Copied link
    }
