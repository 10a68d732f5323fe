# Giving a jigsaw.

gift = Give as a gift…
gift-title = Give as a gift
gift-about = They get this puzzle unsolved. A file opens on a computer, even offline. A link opens on a phone too.
gift-greeting = Greeting, on the wrapping
gift-message = Message, with the last piece
gift-mystery = Keep the picture a mystery
gift-length = { $length } of { $most }
gift-save = Save as a file
gift-link = Give as a link…
gift-wrapping = Wrapping…
gift-saved = Your gift is ready to send: { $path }
gift-file-name = gift
gift-no-site = A gift’s file holds the browser version, which this copy of Piecewise lacks. Install a full package, or run “cargo xtask web”.
gift-not-fetched = The gift could not be made, because a part of Piecewise could not be downloaded. Check the connection, and reload the page.
gift-no-cutter = A gift’s file lacks the tools for this. Export the game, and open it in the full Piecewise.

# Receiving one.

gift-for-you = A puzzle for you
gift-mystery-name = A mystery
gift-advice = There is a jigsaw inside, but this viewer cannot play it. Save the file on a computer and open it with a double click, or ask the sender for a link.
gift-is-mystery = The picture is a mystery until the last piece.
gift-message-waits = A message is waiting for you at the end.
gift-unwrap = Unwrap
gift-read = Read the message
gift-your-message = A message for you
