### What a screen reader says of the board.

ludo-announcements = सूचनाएँ
ludo-die-shows = पासे पर { $die } आया है
ludo-die-not-rolled = पासा अभी फेंका नहीं गया

## Where a token is. Home is where it starts, and the lane leads from the loop to the finish.

ludo-place-home = घर
ludo-place-cell = खाना { $number }
ludo-place-lane = आखिरी गली का खाना { $number }
ludo-place-finish = मंज़िल

## $colour is a ludo-colour. $place, $target, $cell and the lists are the places above.

ludo-board = बोर्ड।
ludo-board-safe = सुरक्षित: { $cells }।
ludo-board-blockade = { $colour_obl } की नाकाबंदी: { $cell }।
ludo-board-tokens = { $colour }: { $places }।
ludo-token-standing = गोटी { $token }, { $place }
ludo-token-choice =
    { $captures ->
        [0] गोटी { $token }, { $place }: चलने पर { $target }
        [one] गोटी { $token }, { $place }: चलने पर { $target }, { $captures } गोटी कटेगी
       *[other] गोटी { $token }, { $place }: चलने पर { $target }, { $captures } गोटियाँ कटेंगी
    }
