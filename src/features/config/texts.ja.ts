export default {
  config: {
    poster: 'デフォルトのポスター',
    posterHint: 'すぐにアップロードされ、パスが値に書き込まれます。',
    uploadPoster: 'アップロード…',
    noPosterName: 'サーバーからポスターのファイル名が返されませんでした。',
  },
};
