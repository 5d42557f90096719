// Made by scripts/vite/resourceModules.ts.

declare module 'virtual:menu-icons' {
  import type { SvgIconComponent } from '@mui/icons-material';

  /** By page path, and by `resource/action`. */
  const icons: Partial<Record<string, SvgIconComponent>>;
  export default icons;
}

declare module 'virtual:validators' {
  /** By resource name, and by `resource/action`. */
  const validators: Partial<
    Record<string, () => Promise<{ default: import('../core/validate').Validator }>>
  >;
  export default validators;
}

declare const BUILD_ID: string;
