## Links to games, positions and challenges, and the tables that they open.

link-refused = यह लिंक नहीं खुल सकता। { $cause }
link-foreign = इसमें Parlour का कोई गेम नहीं है।
link-cut-short = यह अधूरा है: इसे पूरा कॉपी करें।
link-damaged = यह खराब है: इसे दोबारा मँगाएँ।
link-too-long = Parlour इतने लंबे लिंक नहीं बनाता।
link-action = इसकी चाल { $number } नियम के खिलाफ़ है। { $cause }
link-of-another-game =
    { $game ->
        [ludo] यह Ludo Loop के लिए नहीं है: इसे Point Draft Chess में खोलें।
       *[chess] यह Point Draft Chess के लिए नहीं है: इसे Ludo Loop में खोलें।
    }
link-too-long-to-make = यह गेम लिंक के लिए बहुत लंबा है। इसे फ़ाइल में सेव करें।
game-not-over = गेम अभी खत्म नहीं हुआ है।
temporary-cannot = यह यहाँ नहीं हो सकता। पहले अपने गेम पर लौटें।
temporary-unreadable = इस टैब में जो खुला था, वह दोबारा नहीं खुल सकता। { $cause }
