## Trouble with the connection or with storage.

notice-offline = Can’t reach Parlour. Your game will go on as soon as it is back.
notice-offline-in-room = Can’t reach Parlour. Your place is kept while this page reconnects.
# A button. “It” is a saved game that can't be opened.
notice-set-aside = Set it aside

# Makes a sentence of a name or a note.
as-sentence = { CAP($words) }.
