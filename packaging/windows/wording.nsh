; What the installer says. NSIS's own German says "Sie", so every page has words of ours.

!macro Say name english german
    LangString ${name} ${LANG_ENGLISH} "${english}"
    LangString ${name} ${LANG_GERMAN} "${german}"
!macroend

!insertmacro Say slogan \
    "A game box that never forgets a move" \
    "Eine Spielesammlung, die keinen Zug vergisst"
!insertmacro Say match "Spielkiste match" "Spielkiste-Partie"

!insertmacro Say welcome_title "Welcome to Spielkiste" "Willkommen bei Spielkiste"
!insertmacro Say welcome \
    "MÄDN, Centipede and Hangman, in a game box that never forgets a move.$\n$\n\
    Spielkiste is installed just for you, and needs no administrator.$\n$\n\
    If you have played before, your matches are kept." \
    "MÄDN, Centipede und Hangman in einer Spielesammlung, die keinen \
    Zug vergisst.$\n$\n\
    Spielkiste wird nur für dich installiert und braucht keine Administratorrechte.$\n$\n\
    Wenn du schon gespielt hast, bleiben deine Partien erhalten."
!insertmacro Say installing "Installing Spielkiste" "Spielkiste wird installiert"
!insertmacro Say one_moment "This takes a moment." "Das dauert einen Moment."
!insertmacro Say finish_title "Ready to play" "Es kann losgehen"
!insertmacro Say finish \
    "You will find Spielkiste in the Start menu. A .spiel file opens with a double click." \
    "Du findest Spielkiste im Startmenü. Eine .spiel-Datei öffnest du mit einem Doppelklick."
!insertmacro Say play_now "Play now" "Jetzt spielen"

!insertmacro Say remove_title "Remove Spielkiste" "Spielkiste entfernen"
!insertmacro Say matches_stay "Your matches are kept." "Deine Partien bleiben erhalten."
!insertmacro Say remove \
    "The program will be removed. Your matches and settings stay in $LOCALAPPDATA\spielkiste, \
    and will be there if you install it again." \
    "Das Programm wird entfernt. Deine Partien und Einstellungen bleiben in \
    $LOCALAPPDATA\spielkiste und sind wieder da, wenn du es neu installierst."

!insertmacro Say still_open \
    "Spielkiste is still open. Close it, and try again." \
    "Spielkiste ist noch offen. Schließ das Fenster und versuch es noch einmal."
!insertmacro Say windows_too_old \
    "Spielkiste needs Windows 10 or later." \
    "Spielkiste braucht Windows 10 oder neuer."
!insertmacro Say path_too_long \
    "Your PATH is too long to be changed safely, and is left as it is." \
    "Dein PATH ist zu lang, um ihn sicher zu ändern, und bleibt, wie er ist."
