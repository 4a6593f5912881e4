export interface Screen {
  name: string;
  width: number;
  height: number;
}

export const SCREENS: Record<string, Screen> = {
  tinyPhone: { name: 'Tiny phone', width: 320, height: 568 },
  sidewaysPhone: { name: 'Phone, sideways', width: 844, height: 390 },
  smallPhone: { name: 'Small phone', width: 360, height: 640 },
  phone: { name: 'Phone', width: 390, height: 844 },
  tablet: { name: 'Tablet', width: 820, height: 1180 },
  desktop: { name: 'Desktop', width: 1440, height: 900 },
  tv: { name: 'TV', width: 1920, height: 1080 },
};

export interface ScreenGlobals {
  /** The toolbar's choice. */
  screen?: string;
  /** The story's own size, at which its test runs. */
  viewport?: { value?: string };
}

/** Undefined where the story takes all the room there is. */
export function screenOf({ screen, viewport }: ScreenGlobals): Screen | undefined {
  return SCREENS[screen || (viewport?.value ?? '')];
}

/** The scale at which a whole screen shows in a room. It is never enlarged. */
export function scaleToFit(screen: Screen, room: { width: number; height: number }): number {
  return Math.min(1, room.width / screen.width, room.height / screen.height);
}
