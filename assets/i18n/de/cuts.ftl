# Styles, figures, frames and cuts from elsewhere.
