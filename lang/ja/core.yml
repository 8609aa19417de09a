MH: {}
