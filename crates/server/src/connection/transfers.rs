//! The connections that bring a game, or take away a table or the tiles of its picture.

use std::sync::Arc;
use std::time::Duration;

use piecewise_core::jigsaw::Locking;
use piecewise_net::wire::CHUNK;
use piecewise_net::{Farewell, ToClient, ToServer};
use piecewise_picture::{Detail, TileId};
use tokio::io::{AsyncReadExt, AsyncWrite, AsyncWriteExt};
use tokio::sync::oneshot;
use tokio::time::Instant;

use super::{Connection, End, LONGEST_STALL, unexpected};
use crate::shared::Event;
use crate::{tables, upload};

/// An upload keeps others waiting for memory, so after a first stall it must average this many bytes a second.
const SLOWEST_UPLOAD: u64 = 16 << 10;

impl Connection {
    pub(super) async fn create(
        &mut self,
        table: &str,
        key: &str,
        [bytes, detail_bytes]: [u64; 2],
        locking: Option<Locking>,
    ) -> Result<(), End> {
        let shared = Arc::clone(&self.shared);
        upload::check_key(&shared, key)?;
        let prepare = shared.blocking(table, move |shared, name| {
            let room = upload::check_room(shared, name, bytes, detail_bytes);
            let detail =
                (room.is_ok() && detail_bytes > 0).then(|| shared.folder.expect_detail(detail_bytes)).transpose()?;
            Ok(room.map(|()| detail))
        });
        let (detail_file, detail) = prepare.await??.unzip();
        let _memory = shared.upload_room.acquire_many(bytes.div_ceil(1 << 20) as u32).await.map_err(|_| None)?;
        self.limit.lift();
        self.is_uploading = true;
        let (mut save, began) = (Vec::with_capacity(bytes as usize), Instant::now());
        self.receive([0, bytes], &mut save, began).await?;
        if let Some(mut file) = detail_file.map(tokio::fs::File::from_std) {
            self.receive([bytes, bytes + detail_bytes], &mut file, began).await?;
            file.flush().await.and(file.sync_all().await).map_err(|_| Farewell::Broken)?;
        }
        self.say(ToClient::Received(bytes + detail_bytes)).await?;
        let _alone = shared.creating.lock().await;
        let create = shared.blocking(table, move |shared, name| upload::create(shared, name, &save, detail, locking));
        self.say(ToClient::Created(create.await??)).await
    }

    /// Takes the bytes of an upload from one offset up to another.
    async fn receive(
        &mut self,
        [mut received, end]: [u64; 2],
        to: &mut (impl AsyncWrite + Unpin),
        began: Instant,
    ) -> Result<(), End> {
        while received < end {
            if began.elapsed() > LONGEST_STALL + Duration::from_secs(received / SLOWEST_UPLOAD) {
                return Err(Some(Farewell::TooSlow));
            }
            self.say(ToClient::Received(received)).await?;
            match self.next_within(LONGEST_STALL).await? {
                ToServer::Chunk(chunk) if (1..=end - received).contains(&(chunk.len() as u64)) => {
                    to.write_all(&chunk).await.map_err(|_| Farewell::Broken)?;
                    received += chunk.len() as u64;
                }
                _ => return Err(unexpected("the next chunk of the game")),
            }
        }
        Ok(())
    }

    pub(super) async fn fetch(&mut self, table: &str, secret: String, token: String) -> Result<(), End> {
        let (answer, answered) = oneshot::channel();
        tables::call(&self.shared, table, Event::Fetch { secret, token, answer });
        let (file, mut left) = answered.await.unwrap_or(Err(Farewell::Stopping))?;
        let mut file = tokio::fs::File::from_std(file);
        if let Some(detail) = self.shared.blocking(table, |shared, name| Ok(shared.folder.detail(name))).await? {
            self.say(ToClient::Detail(detail.header.to_bytes())).await?;
        }
        self.say(ToClient::File(left)).await?;
        while left > 0 {
            let mut chunk = vec![0; left.min(CHUNK as u64) as usize];
            left -= file.read_exact(&mut chunk).await.map_err(|_| Farewell::Broken)? as u64;
            self.say(ToClient::Chunk(chunk)).await?;
        }
        Ok(())
    }

    pub(super) async fn serve_tiles(&mut self, table: &str, secret: String, token: String) -> Result<(), End> {
        let shared = Arc::clone(&self.shared);
        let open =
            shared.blocking(table, |shared, name| Ok((shared.folder.read_access(name)?, shared.folder.detail(name))));
        let (access, detail) = open.await?;
        access.ok_or(Farewell::NoTable)?.admit(&secret, &token)?;
        self.limit.lift();
        loop {
            let tiles = match self.next_within(LONGEST_STALL).await? {
                ToServer::Tiles(numbers) if numbers.len() <= Detail::MOST_AT_ONCE => {
                    Vec::from_iter(numbers.into_iter().map(TileId))
                }
                _ => return Err(unexpected(&format!("a request for up to {} tiles", Detail::MOST_AT_ONCE))),
            };
            let detail = detail.clone();
            let read = shared.blocking(table, move |_, _| match detail {
                Some(detail) => Ok(pollster::block_on(detail.tiles(&tiles))?),
                None => Ok(vec![Vec::new(); tiles.len()]),
            });
            let tiles = Vec::from_iter(read.await?.into_iter().map(ToClient::Tile));
            self.write(vec![self.encoding.unwrap_or_default().frame(&tiles)]).await?;
        }
    }
}
