## The menu. Its four tabs share a row, so keep them short.

menu-tabs = क्या खेलना है
menu-tab-lessons = पाठ
menu-tab-puzzles = पहेलियाँ
menu-tab-ladder = सीढ़ी
menu-tab-daily = रोज़ाना
menu-finished = पूरा हुआ
menu-solve = पहेली हल करें
menu-themes = मोहरे के हिसाब से पहेलियाँ
menu-give-up-question = वह गेम छोड़ दें?
menu-give-up = छोड़ दें

## A lesson or a puzzle.

exercise-task = काम
exercise-restart = फिर से शुरू करें
exercise-first-opponent = अपने पहले विरोधी से मिलें
exercise-leave = अपने गेम पर लौटें

## The Ladder.

ladder-name = सीढ़ी
ladder-opponent = विरोधी
ladder-continue = गेम जारी रखें
ladder-draft = इसके खिलाफ़ सेना बनाएँ
star-list = सितारे
star-third = तीसरा सितारा:
star-earned = (मिल गया)
star-unearned = (अभी नहीं मिला)

## The daily challenge.

daily-name = रोज़ की चुनौती
daily-today = आज की चुनौती
daily-todays-puzzle = आज की पहेली
daily-puzzle = पहेली
daily-solve = हल करें
daily-solve-again = फिर से हल करें
daily-todays-draft = आज का मुकाबला
daily-draft = मुकाबला
daily-draft-task = इस सेना को हराएँ।
daily-start-draft = सेना बनाएँ
daily-draft-again = फिर से सेना बनाएँ
daily-continue = जारी रखें
