import { useEffect } from 'react';
import { DEFAULT_STUDIO_NAME } from '../catalogue/studioName';
import { config } from './config';

export function usePageTitle(title: string): void {
  useEffect(() => {
    document.title = `${title} · ${config.studio?.name ?? DEFAULT_STUDIO_NAME}`;
  }, [title]);
}
