"""The rules of every game and the engine that folds them: no Kivy, SQL, user files or clock."""
