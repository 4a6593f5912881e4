import { useEffect } from 'react';
import { useNavigate } from 'react-router-dom';

/** Components know no router: their plain links are followed here, without loading the page again. */
export function useLocalLinks(): void {
  const navigate = useNavigate();
  useEffect(() => {
    function follow(event: MouseEvent): void {
      const link = event.target instanceof Element ? event.target.closest('a') : null;
      const isPlain =
        event.button === 0 && !(event.metaKey || event.ctrlKey || event.shiftKey || event.altKey);
      if (
        !link ||
        !isPlain ||
        event.defaultPrevented ||
        link.target ||
        link.origin !== location.origin
      )
        return;
      const isFile = /\.\w+$/.test(link.pathname) || link.hasAttribute('download');
      if (isFile || link.getAttribute('href')?.startsWith('#')) return;
      event.preventDefault();
      void navigate(link.pathname + link.search + link.hash);
    }
    document.addEventListener('click', follow);
    return () => document.removeEventListener('click', follow);
  }, [navigate]);
}
