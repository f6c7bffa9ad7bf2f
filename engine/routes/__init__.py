"""Routes: finding the best ones (`best`), and checking the ones a player claims (`check`)."""
