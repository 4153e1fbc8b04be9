## Why a position from a layout or a saved game can’t be set up.

position-no-such-square = { $name } कोई खाना नहीं है: खाने a1 से h8 तक होते हैं।
position-no-such-kind = { $name } नाम का कोई मोहरा नहीं होता।
position-super-needs-power = सुपर के पास कोई शक्ति होनी चाहिए।
position-negative = अंक, कूपन और गिनतियाँ शून्य से कम नहीं हो सकतीं।
position-too-large = इस स्थिति में कोई संख्या बहुत बड़ी है।
position-no-waiting-king = जिस पक्ष की बारी नहीं है, उसके पास राजा नहीं है।
position-bad-id = { $square } वाले मोहरे का अपना अलग नंबर नहीं है।
position-bad-count = { $square } वाले मोहरे की कोई गिनती सीमा से बाहर है।
position-bad-link = { $square } वाला मोहरा ऐसे मोहरे से जुड़ा है जो उसे वश में नहीं कर सकता था।
position-bad-pattern = किसी मोहरे की चाल बोर्ड में नहीं समाती।
position-bad-side =
    { $piece_gender ->
        [f] { $square } { $piece_at } { position-side } मोहरा नहीं हो सकती।
       *[m] { $square } { $piece_at } { position-side } मोहरा नहीं हो सकता।
    }
position-bad-form =
    { $piece_gender ->
        [f] { $square } { $piece_at } { $form_obl } का रूप नहीं ले सकती।
       *[m] { $square } { $piece_at } { $form_obl } का रूप नहीं ले सकता।
    }
position-off-board =
    { $piece_gender ->
        [f] { $square } { $piece_at } बोर्ड से बाहर निकल जाएगी।
       *[m] { $square } { $piece_at } बोर्ड से बाहर निकल जाएगा।
    }
position-overlap = { $square } { $piece_atobl } की जगह पर पहले से { $other_dir } है।
position-second = { $square } { $piece_at } इस किस्म ({ $kind }) का दूसरा { position-side } मोहरा है।
position-side =
    { $side ->
        [white] सफ़ेद
        [black] काला
       *[neutral] बिना पक्ष का
    }
position-bad-follow-up = जिस मोहरे को बोनस चाल चलनी है, वह चल नहीं सकता।
position-bad-follow-up-count = बोनस चालों की गिनती सीमा से बाहर है।
position-bad-fate = जिस मोहरे को रूप बदलना है, वह बदल नहीं सकता।
position-unsafe-follow-up = आधी खेली गई बारी ने अपने ही राजा को खतरे में छोड़ दिया है।

## The position editor.

editor-ready = मोहरे जोड़ें, या बोर्ड का कोई मोहरा चुनकर उसकी जगह या हालत बदलें।
editor-flaw = अभी मुमकिन नहीं: { $flaw }
editor-refused = यह स्थिति मुमकिन नहीं है। { $cause }
editor-has-no-game = यह स्थिति अभी बनाई जा रही है।
editor-empty-square = { $square } पर कोई मोहरा नहीं है।
editor-no-such-state = { $kind_obl } पर { $state } लागू नहीं हो सकता।
