## The status line, while the connection is down.

ludo-waiting-roll = आपका पासा भेजना बाकी है।
ludo-waiting-move = आपकी गोटी { $token } की चाल भेजनी बाकी है।
ludo-replaying = यह रीप्ले है। आपका अपना गेम वैसा ही है, जैसा आपने छोड़ा था।
