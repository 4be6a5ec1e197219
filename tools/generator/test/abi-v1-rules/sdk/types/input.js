var shop;
(function (shop) {
  function wrappingProvideDefaults(val) {
    return { ...val, paper: val.paper ?? "brown" };
  }
  shop.wrappingProvideDefaults = wrappingProvideDefaults;
})(shop || (exports.shop = shop = {}));
