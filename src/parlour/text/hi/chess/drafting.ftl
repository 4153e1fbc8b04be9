## The draft's buttons. They share a row, so keep them short.

drafting-done = हो गया
drafting-done-question = यही सेना पक्की करें?
drafting-done-anyway = हाँ, हो गया
drafting-undo = पिछला बदलाव वापस लें
drafting-erase = हटाएँ
drafting-reset = सब हटाएँ
drafting-fill = बाकी भरें
drafting-random = रैंडम सेना

## The pieces to draft or buy.

palette-name = मोहरे
palette-filter = कौन-से मोहरे दिखाएँ
palette-all = सभी
palette-cost = दाम
palette-locked = लॉक है

## What is offered on an empty board.

offer-armies = तैयार सेनाएँ
offer-armies-heading = या तैयार सेना से खेलें
offer-use-army = { $name } चुनें
offer-custom-piece = कस्टम
offer-lesson = पहला पाठ
offer-lesson-heading = ये मोहरे नए लग रहे हैं?
offer-lesson-start = दो मिनट में सीखें
