### Dialog pages that both games have.

## Links.

sharing-link-note = A link holds all that it needs, and leaves the game of whoever opens it as it is.
sharing-link-elsewhere = On another device, paste it into Past games, in the Options.

## Past games.

past-none-yet = Your last { $most } finished games will be kept here.
past-friends-link = A friend’s link
# A button that opens that link.
past-open-link = Open
