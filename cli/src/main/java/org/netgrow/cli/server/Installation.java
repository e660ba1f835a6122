package org.netgrow.cli.server;

import java.nio.file.Path;
import java.util.Objects;

/** This copy of netgrow: an unpacked archive, or the same folders in a checkout. */
public final class Installation {
  private Installation() {}

  public static String version() {
    return Objects.requireNonNullElse(
        Installation.class.getPackage().getImplementationVersion(), "unpackaged");
  }

  /** The launcher says where the installation is. */
  public static Path home() {
    return Path.of(System.getProperty("netgrow.home", ".")).normalize();
  }

  /** Holds the plugin and APOC. */
  public static Path plugins() {
    return home().resolve("plugins");
  }
}
