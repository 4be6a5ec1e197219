exports.shop = require("./shop");
