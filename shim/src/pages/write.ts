// Held scripts run on a parsed page, where the real `write` would erase the document.
document.write = document.writeln = (...html: string[]) =>
  document.currentScript?.before(new Range().createContextualFragment(html.join("")));
