## What an exported file or site says while it starts, and if it can't.

splash-label = Parlour शुरू हो रहा है
splash-progress = शुरू हो रहा है
splash-loading = लोड हो रहा है…
splash-downloading = डाउनलोड हो रहा है…
splash-starting = Python चालू हो रहा है…
splash-setting-up = बिसात बिछ रही है…
splash-try-again = फिर कोशिश करें
splash-unreachable = Parlour लोड नहीं हो सका। कनेक्शन जाँचें। आपके सेव किए हुए गेम सुरक्षित हैं।
splash-damaged = यह फ़ाइल अधूरी या खराब है, इसलिए Parlour शुरू नहीं हो सकता। इसकी नई कॉपी लें।
splash-unserved = यह साइट वेब सर्वर से ही चलती है। सीधे खुलने वाली फ़ाइल के लिए “parlour export html” चलाएँ।
splash-unable = Parlour के लिए WebAssembly और नया ब्राउज़र चाहिए। इस ब्राउज़र को अपडेट करें, या कोई दूसरा आज़माएँ।
splash-cannot-start = इस ब्राउज़र में Python चालू नहीं हो सका। आपके सेव किए हुए गेम सुरक्षित हैं।
splash-keeps-stopping = Python बार-बार रुक रहा है। आपका गेम आखिरी चाल तक सुरक्षित है।
